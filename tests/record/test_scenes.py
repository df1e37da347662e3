"""Poses, scenes, epilogues and mending."""

import re

import pytest

from parley.commands.output.adapter import terminal_games
from parley.core.people import Actor
from tests.oaths.stories import Story
from tests.wars.scene import flat, refused, steps
from tests.web.surfaces import read, words
from tests.web.test_records import in_order
from wars.models import Member, Offer, Stake


def clocks():
    return [*Member.objects.values_list("awaited_since", "remind_at"), *Offer.objects.values()]


@pytest.mark.parametrize("phase", ["opening", "declared", "spending", "facts"])
def test_a_pose_reaches_everyone_and_moves_nothing(war, clock, phase):
    war.to(phase).mira.do("+war/pause")
    clock.advance(hours=1)
    before, _ = clocks(), war.sela.heard()
    war.mira.do("+war/pose :lowers her sword.%r%r:)")
    assert war.sela.heard() == "[War 1] Mira writes:\n    Mira lowers her sword.\n\n    :)"
    assert (clocks(), war.focus(war.mira)) == (before, 10)


def test_prose_stands_in_the_record_where_it_was_written(war, client):
    assert "can't write some of the scene now" in war.to("drafting").mira.do("+war/pose Soon.")
    war.to("spending").oren.do("+war/act yourfacts = :rows.")
    war.sela.do("+war/pose Rain.")
    war.to("opening").tomas.do("+war/scene At the ford = https://example.org/log")
    war.both("+war/end")
    war.oren.do("+war/epilogue He rows home.")
    for told in (words(client, "/wars/1/"), read(client, "/wars/1.md"), war.mira.do("+war/log")):
        in_order(told, "Oren rows.", "Rain.", "Turn 2", "At the ford", "example", "He rows home.")
    record = client.get("/wars/1.json").json()
    assert [(s["by"], s["turn"], s["title"]) for s in record["scenes"]] == [
        ("Tomas", 2, "At the ford")
    ]
    assert "not playing" in war.cast("Zed").do("+war/pose/1 Me too.")


def test_a_storys_prose_goes_to_its_writers_conflict(cast, client):
    story = Story(cast)
    story.open()
    story.cato.do("+story/pose Elsewhere.")
    story.bram.do("+story/scene On the quay = A log.")
    assert "On the quay" in story.cato.do("+conflict 1") + story.cato.do("+story/scene")
    assert "Only its author or the host" in story.cato.do("+story/scene/remove 1")
    record = client.get("/stories/1.json").json()
    assert [each["conflict"] for each in record["poses"] + record["scenes"]] == [None, 1]
    assert "takes down scene 1" in story.ilse.do("+story/scene/remove 1")


def test_a_block_keeps_a_pose_from_being_news(war):
    war.to("opening").sela.do("+parley/block Oren")
    war.oren.do("+war/pose Jeers.")
    assert war.sela.heard() == ""
    assert "Jeers." in war.sela.do("+war/log")


def test_a_long_scene_is_news_in_brief_and_goes_back_to_its_author(war, client):
    war.to("opening").oren.do(f"+war/scene Night = {'They talk. ' * 200}The end.")
    heard = war.sela.heard()
    assert "The end." not in heard
    assert "+war/scene/read 1 has the rest." in heard
    assert "The end." in flat(war.sela.do("+war/scene/read 1"))
    assert "Only its author or a captain" in refused(war.sela, "+war/scene/remove 1")
    war.tomas.do("+war/scene/remove 1")
    assert "They talk" not in read(client, "/wars/1/") + war.sela.do("+war/log")
    assert "no scene 1" in refused(war.tomas, "+war/scene/remove 1")
    assert "The end." in flat(war.oren.do("+war/draft"))
    assert "attaches scene 2: Night They talk." in flat(war.oren.do(":wq"))


def test_a_fix_mends_every_copy_and_keeps_what_it_was(war, client):
    war.to("spending").oren.do("+war/act yourfacts = He takes the fprd, and offers a prd.")
    war.oren.do("+war/pose A later pose.")
    war.mira.do("+war/ready")
    assert "Was: He takes the fprd, and offers a prd. Now:" in flat(
        war.oren.do("+war/fix prd = pie")
    )
    war.oren.do("+war/fix fprd = ford")
    mended = "He takes the ford, and offers a pie."
    assert (Stake.objects.get().statement, Offer.objects.get().kind) == (mended, "ready")
    log = flat(war.sela.do("+war/log"))
    in_order(log, f"(edited) {mended}", "Now: He takes the fprd, and offers a pie.", "Was: ")
    for told in (words(client, "/wars/1/"), read(client, "/wars/1.md")):
        in_order(
            told, "Turn 1", mended, "Edited", "fprd, and offers a prd.", "a pie.", "later pose"
        )


def test_a_fix_touches_nothing_that_binds_or_is_anothers(war):
    war.to("spending").oren.do("+war/pose First.")
    war.oren.do("+war/pose Second.")
    assert "is not in your latest act, pose or epilogue" in refused(
        war.mira, "+war/fix cross = win"
    )
    assert "is not in your latest" in refused(war.mira, "+war/fix Second = Third")
    assert "is not in your latest" in refused(war.oren, "+war/fix First = Last")
    assert "is empty" in refused(war.oren, "+war/fix Second. =")
    assert "limit is 4,000" in refused(war.oren, f"+war/fix Second = {'x' * 4001}")
    assert "500 characters at most" in refused(war.oren, f"+war/fix {'x ' * 251} = y")


def test_a_storys_notes_descriptions_and_conclusions_are_mended(cast, client):
    story = Story(cast, Ilse="4 Fleet", Bram="4 Faith")
    story.open()
    story.ilse.do("+bid 2 Fleet = Galeys.")
    assert "is not in your latest" in flat(story.ilse.do("+story/fix Galeys = Galleys"))
    story.bram.do("+bid none")
    assert "is not in your latest" in flat(story.bram.do("+story/fix Galeys = Rafts"))
    story.ilse.do("+conflict/conclude The harbor shuts.")
    story.bram.do("+story/outcome")
    story.ilse.do("+story/fix Galeys = Galleys")
    story.ilse.do("+story/fix harbor = harbour")
    assert [note.text for note in story.document.board] == ["The harbour shuts."]
    assert "You have none to write" in flat(story.ilse.do("+story/outcome"))
    in_order(read(client, "/stories/1.md"), "Galleys.", "It read: Galeys.", "harbour shuts")
    story.ilse.do("+story/post A note.")
    assert "limit is 280" in flat(story.ilse.do(f"+story/fix note = {'x' * 280}"))


def test_an_epilogue_is_offered_for_a_week_and_written_once(war, clock):
    assert "can't say what becomes" in war.to("opening").oren.do("+war/epilogue Too soon.")
    war.sela.logout()
    assert steps(war.both("+war/end"))[0] == "+war/epilogue ..."
    assert steps(war.sela.login())[0] == "+war/epilogue/1 ..."
    war.sela.do("+war/begin Oren")
    assert "[War 1] Sela's epilogue:" in war.sela.do("+war/epilogue She sails.")
    assert "written your epilogue" in war.sela.do("+war/epilogue/1 Again.")
    assert "epilogue" not in war.sela.do("+todo")
    assert "+war/epilogue/1" in war.mira.do("+todo")
    clock.advance(days=7, minutes=1)
    assert "epilogue" not in war.mira.do("+todo")


def test_a_colon_begins_an_epilogue_with_its_authors_name(war):
    war.to("opening").both("+war/end")
    assert "Oren rows home." in war.oren.do("+war/epilogue :rows home.")
    assert Member.objects.get(name="Oren").epilogue == "Oren rows home."
    staff = {"actor": Actor(0, "Vera", "staff", staff=True), "number": 1}
    hiding = terminal_games()["war"].hiding
    name = next(t for t in hiding.texts(**staff) if t.name and t.event.text == "Oren")
    hiding.hide(**staff, entry_id=name.entry_id, reason="Abuse.")
    oren = Member.objects.get(character_id=war.oren.character.id)
    assert oren.epilogue == f"{oren.name} rows home." != "Oren rows home."


def test_a_story_offers_its_epilogue_too(cast):
    story = Story(cast)
    story.ilse.do("+story/end")
    assert steps(story.bram.do("+todo")) == ["+story/epilogue/1 ..."]


def test_the_end_prints_the_conditions_and_says_why_a_share_is_nothing(war):
    war.to("declared").dice.load([(4, 1)] * 4)
    war.tomas.do("+war/ok")
    for player, into, times in ((war.mira, "theirfacts", 4), (war.oren, "yourfacts", 4)):
        for act in range(times):
            player.do(f"+war/act {into} = Push {act}.")
    war.mira.do("+war/act yourscore = One.")
    war.tomas.do("+war/act yourfacts = Two.")
    reply = flat(war.to("opening").both("+war/end"))
    assert "The winner takes the tolls. On these conditions: Nobody dies." in reply
    assert "Nothing goes to Sela, who spent no Focus." in reply
    assert "Rewards, in Focus: Mira 1, Oren 1 and Tomas 1." in reply


def test_only_the_latest_epilogues_are_offered_and_each_until_it_is_written(cast):
    mira, tomas = cast("Mira"), cast("Tomas")
    for title in "ABCD":
        mira.do(f"+war/begin Tomas = Feud {title}")
        tomas.do("+war/accept")
        for line in ("+war/conflict = Salt.", "+war/conditions = None.", "+war/agree"):
            mira.do(line)
        tomas.do("+war/agree")
        tomas.do("+war/concede/confirm")
    assert re.findall(r"Feud (\w) has ended", mira.do("+todo")) == ["B", "C", "D"]
    mira.do("+war/epilogue She goes home.")
    assert re.findall(r"Feud (\w) has ended", mira.do("+todo")) == ["A", "B", "C"]

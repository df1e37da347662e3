"""A form's text stays with its step, and a form never acts on what its player has not seen."""

import pytest
from playwright.sync_api import expect

from oaths.rules.moves import Move as S
from parley.commands.panel.sending import CHANGED
from tests.oaths.stories import Story
from tests.support import axe
from tests.support.state import snapshot

from .browsing import Relayed
from .panels import latest, messages, offered, read, subscribe
from .walker import ANNOUNCE

live = pytest.mark.live


def stamped(player, step, line, **changes):
    sent = {name: step[name] for name in ("game", "number", "move")} | changes
    player.send(
        "parley_send", id="a-key-of-its-own", line=line, stamp=step["form"]["stamp"], **sent
    )
    return messages(player, "parley_send")[-1]["reason"]


def on_a_page(player, page, move, game="stories"):
    sections = read(player, page, game=game, number=1)["sections"]
    return next(step for each in sections for step in each["steps"] if step["move"] == move)


def send(form):
    form.locator("footer button").last.click()


def betraying(cast):
    story = Story(cast, Ilse="1 Fleet, 6 Faith", Bram="2 Blade")
    story.win("1 Fleet, 6 Faith")
    story.bram.do("+oath/submit")
    story.ilse.do("+oath/suggest Sell the relic.")
    story.ilse.do("+oath/dictate I will serve.")
    return story


def test_an_act_is_not_taken_into_a_later_turn(scene):
    subscribe(mira := scene.to("spending").mira)
    step = latest(mira)["wars"][0]["moves"][0]["step"]
    scene.to("opening").to("spending")
    before = snapshot()
    assert stamped(mira, step, "+war/act/1 yourfacts = Late.") == CHANGED
    assert snapshot() == before


@pytest.mark.parametrize(
    ("page", "move", "change"),
    [
        ("overview", "premise", "+story/premise Another."),
        ("overview", "set_terms", "+story/terms pace=9 days"),
    ],
)
def test_what_a_form_replaces_must_not_have_changed(cast, page, move, change):
    ilse = Story(cast, start=False).ilse
    step = on_a_page(ilse, page, move)
    ilse.do(change)
    assert stamped(ilse, step, "+story/chat/1 Sent.") == CHANGED
    assert stamped(ilse, on_a_page(ilse, page, move), "+story/chat/1 Sent.") == ""


def test_an_objection_is_to_the_claim_that_was_read(cast):
    story = Story(cast)
    story.ilse.do("+conflict/assert I take the port.")
    subscribe(story.bram)
    step = offered(story.bram, "object")
    story.ilse.do("+conflict/assert I give up the port.")
    assert stamped(story.bram, step, "+conflict/object/1 Ilse = No.") == CHANGED


@pytest.mark.parametrize(
    "wrong", [{"game": ["wars"]}, {"number": "1"}, {"number": 9}, {"move": {}}, {"move": "fly"}]
)
def test_a_stamp_for_no_step_is_refused(scene, wrong):
    subscribe(mira := scene.to("spending").mira)
    step, before = latest(mira)["wars"][0]["moves"][0]["step"], snapshot()
    assert stamped(mira, step, "+war/act/1 yourfacts = On.", **wrong) not in ("", CHANGED)
    assert snapshot() == before


def test_a_question_about_cards_has_an_answer_until_it_is_given(cast):
    story = Story(cast)
    subscribe(story.ilse, story.bram, story.cato)

    def answers(player):
        return [(s["label"], s["about"]) for s in latest(player)["stories"][0]["extra_steps"]]

    story.ilse.do("+purse/ask Bram = Do you hold my ships?")
    assert answers(story.bram) == [("Answer Ilse", "Do you hold my ships?")]
    assert answers(story.ilse) == answers(story.cato) == []
    story.bram.do("+purse/ask Ilse = Why?")
    assert len(answers(story.bram)) == 1
    story.bram.do("+purse/answer Ilse = No.")
    assert answers(story.bram) == []


def test_a_note_belongs_to_its_conflict(cast):
    story = Story(cast, Ilse="4 Fleet", Bram="2 Blade")
    subscribe(story.ilse)
    keys = set()
    for rival in (story.bram, story.cato):
        story.win("1 Fleet", story.ilse, rival)
        keys.add(offered(story.ilse, S.NOTE.key)["form"]["key"])
    assert len(keys) == 2


@pytest.mark.parametrize(
    "command",
    [
        *("+oath/fulfill", "+oath/leverage", "+oath/retarget", "+purse/show", "+story/claim"),
        *("+story/shelve", "+war/shelve", "+war/claim", "+declare", "+consequences/resolve"),
    ],
)
def test_what_cannot_be_undone_asks_first(cast, command):
    assert read(cast("Mira"), "warning", command=command)["warning"]


@live
def test_the_terms_form_sends_only_what_was_changed(scene, browser, site):
    scene.to("drafting").mira.do("+war/terms standard")
    standard = scene.row.drafted_terms
    with Relayed(browser, site, scene.mira) as mira:
        mira.visit("Contract")
        mira.hit(mira.button("Choose the terms"))
        send(mira.form)
        expect(mira.form).to_contain_text("You have changed nothing.")
        mira.answer({"Turns": "6"})
        scene.tomas.do("+war/terms readers=members")
        mira.refresh()
        expect(mira.form.get_by_role("radio", name="Members")).to_be_checked()
        send(mira.form)
        expect(mira.form).to_contain_text(CHANGED)
        mira.submit()
        assert mira.sent[-1] == "+war/terms/1 turns=6"
    assert scene.row.drafted_terms == {**standard, "turns": 6, "readers": "members"}


@live
def test_a_story_made_private_keeps_its_other_terms(cast, browser, site):
    ilse, others = cast("Ilse"), [*map(cast, ("Bram", "Cato", "Dara"))]
    ilse.do("+story/new The Regency")
    with Relayed(browser, site, ilse) as window:
        window.visit("Terms")
        window.take("Choose the terms", {"Readers": "Members"})
    for other in others:
        ilse.do(f"+story/invite {other.name}")
        other.do("+story/join 1")
    subscribe(ilse)
    terms = latest(ilse)["stories"][0]["terms"]
    assert (terms["readers"], terms["length"]) == ("members", 12)


@live
def test_a_betrayal_is_refused_once_for_each_change_beneath_it(cast, browser, site):
    story = betraying(cast)
    with Relayed(browser, site, story.bram) as bram:
        form = bram.filling
        form.locator("textarea").fill("I do it.")
        for verb, text in (("suggest", "Burn the temple."), ("dictate", "I will kneel.")):
            story.ilse.do(f"+oath/{verb} {text}")
            bram.refresh()
            expect(form).to_contain_text(text)
            sent = len(messages(story.bram, "parley_send"))
            send(form)
            expect(bram.log.locator(".typed")).to_have_count(sent + 1)
            expect(form.get_by_role("alert")).to_have_text(CHANGED)
        send(form)
        bram.reply("I do it.")
    assert story.oath("Faith").text == "I will kneel."


@live
def test_an_act_whose_turn_has_gone_is_handed_back(scene, browser, site):
    with Relayed(browser, site, scene.to("spending").oren) as oren:
        unsent = oren.panel.locator(".unsent")
        oren.hit(oren.button("Move a counter").first)
        box = oren.page.get_by_label("What your character does").last
        box.fill("He cuts the <b>ropes</b>.")
        scene.to("facts")
        oren.refresh()
        expect(unsent).to_contain_text("War 1 · turn 1He cuts the <b>ropes</b>.")
        scene.to("opening").to("spending")
        oren.page.reload()
        expect(unsent).to_contain_text("He cuts")
        assert axe.serious(oren.page, ".unsent") == []
        oren.hit(oren.button("Move a counter").first)
        expect(box).to_have_value("")
        oren.page.keyboard.press("Escape")
        oren.hit(oren.button("Discard"))
        oren.mean_it()
        expect(unsent).to_be_empty()


@live
def test_a_story_form_keeps_to_its_conflict_and_its_player(cast, browser, site):
    story = Story(cast, size=4, Ilse="4 Fleet", Bram="4 Blade")
    story.open()
    with Relayed(browser, site, story.ilse) as ilse:
        box = ilse.panel.get_by_label("How the cards help")
        box.fill("My galleys.")
        story.bram.do("+conflict/withdraw")
        ilse.refresh()
        expect(ilse.panel.locator(".unsent")).to_contain_text("My galleys.")

        story.cato.do("+conflict/assert I take the mint.")
        ilse.refresh()
        step = offered(story.ilse, "object")
        for _ in range(2):
            ilse.page.evaluate(ANNOUNCE, step)
            expect(ilse.form.get_by_role("radio", name="Cato")).to_be_checked()
            ilse.answer({"To whom?": "Dara", "Your objection": "Never."})
            ilse.page.keyboard.press("Escape")

        story.open(story.ilse, story.dara)
        ilse.refresh()
        expect(box).to_have_value("")


@live
def test_a_practice_shows_its_suggestions_and_sends_what_is_shown(cast, browser, site):
    learner = cast("Mira")
    learner.do("+story/practice")
    with Relayed(browser, site, learner) as mira:
        form = mira.filling
        expect(form.get_by_label("Aspect")).not_to_have_value("")
        expect(form.get_by_label("The Oath")).not_to_have_value("")
        form.get_by_label("Aspect").fill("Tin")
        send(form)
        mira.reply("Tin")
        expect(form.get_by_role("radio", checked=True)).to_have_count(1)
        send(form)
        mira.take("+story/start", sure=True)
        learner.do("+conflict/assert I take the port.")
        mira.refresh()
        expect(form.locator(".picked").first).to_be_attached()
        fewer = form.get_by_role("button", name="One fewer", disabled=False)
        while fewer.count():
            fewer.first.click()
        own = form.locator(".purse li", has_text="yours").first
        own.get_by_role("button", name="One more").click()
        aspect = own.locator("b").inner_text().split()[1]
        form.locator("textarea").fill("They help.")
        send(form)
        mira.mean_it()
        mira.reply("They help.")
        assert mira.sent[-1].endswith(f" 1 {aspect} = They help.")

"""Logs of play, pasted as telnet sends them, a line at a time, and as a browser does, whole."""

import pytest

from parley.commands.models import Draft
from parley.commands.output.screen import Screen
from tests.oaths.stories import Story
from tests.support.players import PASSWORD
from tests.support.state import snapshot
from tests.wars.scene import flat, refused, steps

SMILEYS = ["She trips.", ":P", ":DD", "He helps her up."]
SMILEYS += [":p", ":D", ":dd", ":x", ":X", ":u", ":Q", ":S", ":w"]
SMILEYS += [":", "::", ":?", ":!", ":!!", ":n", ":N", ":H", ":-)", ":s", ":r 1 x", ":q :q", ":3"]
COMMANDS = [":waves", "page Bo=hi", "+roll Force", "Who", ";grins", "quit", "ooc brb", "@emit Hi."]
COMMANDS += ["+war/concede/confirm", "+story/draft", ":shows off.", ":del Rey bows.", ":i nod"]
POSES = [line for n in range(60) for line in (f"Pose {n:02} ".ljust(420, "x"), f"Reply {n}.")]
ADDRESS = "https://example.org/logs/view.php?id=12"


class Table:
    """One player in a game under way."""

    def __init__(self, player, command, plural, client):
        self.player, self.command, self.plural, self.client = player, command, plural, client

    def do(self, rest):
        return self.player.do(f"{self.command}/{rest}")

    def scenes(self):
        record = self.client.get(f"/{self.plural}/1.json").json()
        return [(scene["title"], scene["text"]) for scene in record["scenes"]]


@pytest.fixture(params=["war", "story"])
def table(request, cast, client):
    if request.param == "war":
        return Table(request.getfixturevalue("war").to("opening").mira, "+war", "wars", client)
    return Table(Story(cast).ilse, "+story", "stories", client)


@pytest.fixture(params=["telnet", "browser"])
def paste(request, table):
    """Opens the editor for a scene, and returns the last reply to the lines."""

    def paste(*lines):
        table.do("scene Night")
        if request.param == "browser":
            return table.player.send("text", "\n".join(lines))
        return [table.player.do(line) for line in lines][-1]

    return paste


@pytest.mark.parametrize("lines", [SMILEYS, COMMANDS], ids=["smileys", "commands"])
def test_every_line_is_kept_and_none_is_run(table, paste, lines):
    paste(*lines, ":wq")
    assert table.scenes() == [("Night", "\n".join(lines))]


@pytest.mark.parametrize("at", [0, 1])
def test_a_password_is_set_aside_and_the_first_wq_sends_nothing(table, paste, at):
    lines = ["One.", ":P", ":waves"]
    reply = paste(*lines[:at], f"connect Mira {PASSWORD}", *lines[at:], ":wq")
    assert "Not sent yet. A line was turned away" in flat(reply)
    assert PASSWORD not in f"{reply}{snapshot()}"
    assert table.scenes() == []
    table.player.do(":wq")
    assert table.scenes() == [("Night", "\n".join(lines))]


def test_a_paste_that_is_held_back_is_not_offered_to_the_browser_again(war, monkeypatch):
    war.to("opening").mira.do("+war/scene Night")
    marks = []
    monkeypatch.setattr(Screen, "send", lambda *_, refused: marks.append(refused))
    war.mira.send("text", f"One.\nconnect Mira {PASSWORD}\n:wq")
    assert (marks, Draft.objects.get().text) == ([False], "One.")


def test_a_long_scene_stops_at_the_first_line_that_does_not_fit(table, paste):
    reply = paste(*POSES, ":wq")
    assert "before line 93, with 28 lines left over" in flat(reply)
    assert "kept for a second scene" in flat(reply)
    assert table.scenes() == []
    table.player.do(steps(table.player.do(":wq"))[0])
    table.player.do(":wq")
    parts = [("Night", "\n".join(POSES[:92])), ("Night, part 2", "\n".join(POSES[92:]))]
    assert (table.scenes(), Draft.objects.count()) == (parts, 0)


def test_a_long_scene_that_is_refused_is_kept_whole(war):
    for line in ("+war/scene Night", "\n".join(POSES), ":wq"):
        war.to("opening").oren.do(line)
    Draft.objects.update(number=2)
    assert "your draft is kept" in flat(war.oren.do(":wq"))
    assert Draft.objects.get().text == "\n".join(POSES)


def test_an_address_is_whole(table):
    for args in (ADDRESS, f"At the ford {ADDRESS}", f"Ford={ADDRESS}", f"Ford = {ADDRESS}"):
        table.do(f"scene {args}")
    titles = ["example.org", "At the ford", "Ford", "Ford"]
    assert table.scenes() == [(title, ADDRESS) for title in titles]


def test_no_verb_or_key_divides_at_the_equals_sign_in_an_address(table):
    table.do("pose")
    for line in (f"See {ADDRESS}", f":sub {ADDRESS} = {ADDRESS}3", ":wq"):
        table.player.do(line)
    assert flat(table.do(f"fix {ADDRESS}3 = the log")).count("Now: See the log") == 1


def test_a_number_alone_means_that_scene(table):
    table.do("scene Night = They talk.")
    for args in ("1", "#1", "1.", "read 1", "Scene 1"):
        assert "They talk." in table.do(f"scene {args}")
    assert "There is no scene 2" in refused(table.player, f"{table.command}/scene 2")
    table.do("scene 1984 = ...")
    table.player.do("Thirteen.\n:wq")
    assert "takes down scene 1" in table.do("scene remove 1")
    assert table.scenes() == [("1984", "Thirteen.")]

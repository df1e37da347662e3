"""What the server does with a form's command, and with a request for a page."""

import pytest

from parley.commands.models import Receipt
from parley.commands.wars.panel import PANEL
from tests.oaths import twins
from tests.oaths.stories import Story
from tests.support.state import snapshot

from .panels import latest, messages, pages, read, send, subscribe

ACT = "+war/act/1 yourscore = Onward."


@pytest.mark.also_evennia5
@pytest.mark.also_postgres
def test_a_command_is_carried_out_once_however_often_it_comes(scene):
    mira = scene.to("spending").mira
    assert send(mira, None) == ("unsent", "")
    assert send(mira, ACT) == ("done", "")
    mira.logout()
    mira.login()
    assert send(mira, None) == ("done", "")
    assert send(mira, "+war/act/1 yourfacts = In other words.") == ("repeat", "")
    assert scene.focus(mira) == 9
    assert send(scene.oren, None) == ("unsent", "")


def test_a_refusal_gives_its_reason_and_leaves_no_receipt(scene):
    result, reason = send(scene.to("opening").mira, ACT)
    assert (result, reason.startswith("You can't move a counter now")) == ("refused", True)
    assert send(scene.to("spending").mira, ACT) == ("done", "")


def test_a_receipt_is_saved_with_its_move_or_neither_is(scene, monkeypatch, logged):
    scene.to("spending")
    monkeypatch.setattr(Receipt, "save", lambda *_, **__: int("a fault"))
    assert send(scene.mira, ACT)[0] == "refused"
    assert "a command failed" in logged()
    assert scene.focus(scene.mira) == 10


def test_old_receipts_are_cleared_away(scene, clock):
    send(scene.mira, "+war/chat One.", "the-first-key")
    clock.advance(days=31)
    send(scene.mira, "+sheet/set force=5", "the-second-key")
    assert [each.key for each in Receipt.objects.all()] == ["the-second-key"]


@pytest.mark.parametrize(
    "line",
    ["say Hello.", "", " +war", 7, ["+war"], pytest.param("+war/chat " + "x" * 70_000, id="huge")],
)
def test_only_a_line_of_parleys_may_come_this_way(scene, line):
    before = snapshot()
    assert send(scene.mira, line)[0] == "refused"
    assert snapshot() == before


def test_the_editor_takes_no_form_for_prose(scene):
    mira = scene.to("drafting").mira
    mira.do("+war/conflict")
    assert send(mira, "+war/agree/1")[0] == "refused"


@pytest.mark.parametrize(
    "asked",
    [
        {},
        {"page": 7},
        {"page": "nothing", "game": "wars", "number": 1},
        {"page": "record", "game": "wars", "number": "1"},
        {"page": "record", "game": ["wars"], "number": 10**30},
        {"page": "record", "game": "stories", "number": 1},
        {"page": "choices", "game": "wars", "number": 1, "move": "fly", "values": {}},
        {"page": "choices", "game": "wars", "number": 1, "move": "declare", "values": []},
        {
            "page": "choices",
            "game": "wars",
            "number": 1,
            "move": "declare",
            "values": {"stat": "x"},
        },
    ],
)
def test_a_malformed_request_is_refused(scene, asked):
    assert read(scene.to("opening").mira, **{"page": None, **asked}).keys() == {"id", "refusal"}


def test_a_private_war_has_no_page_for_an_outsider(scene):
    outsider = scene.under("turns=4, readers=members").cast("Zed")
    missing = read(outsider, "record", game="wars", number=2)["refusal"].replace("2", "1")
    for page in PANEL.pages:
        assert read(outsider, page, game="wars", number=1)["refusal"] == missing
    assert "Salt" not in str(read(outsider, "lobby"))


def test_someone_who_may_not_read_a_story_has_no_card_for_it(scene):
    subscribe(watcher := scene.sela)
    scene.oren.do("+story/new The Regency")
    watcher.do("+story/watch 1")
    scene.oren.do("+story/terms readers=members")
    scene.oren.do("+story/premise A zebra.")
    assert latest(watcher)["stories"] == []
    assert "zebra" not in str(messages(watcher))


def test_only_captains_pages_hold_the_drafts(scene):
    subscribe(scene.to("opening").tomas, scene.oren)
    scene.mira.do("+war/conflict = A secret amendment.")
    scene.mira.do("+war/team A plan of ours.")
    assert "secret amendment" in str(pages(scene.tomas))
    assert "plan of ours" not in str([pages(scene.tomas), latest(scene.tomas)])
    assert "plan of ours" in str(pages(scene.oren))
    assert "secret amendment" not in str(pages(scene.oren))


@pytest.mark.parametrize("secret", twins.CASES)
def test_outsiders_pages_are_the_same_whatever_the_secret(cast, monkeypatch, secret):
    def look(story):
        subscribe(story.dara, story.watcher)
        return [pages(story.dara), pages(story.watcher)]

    one, other = twins.observe(cast, monkeypatch, secret, look)
    assert one == other
    assert "Guild" in str(one[-1][0]["purse", "story"])


def names_for(player, search=""):
    return [each["label"] for each in read(player, "people", search=search)["people"]]


@pytest.mark.also_evennia5
@pytest.mark.also_postgres
def test_the_people_offered_are_other_players_whom_one_may_find(cast):
    mira, tomas, _, hidden = cast("Mira"), cast("Tomas"), cast("Tam", online=False), cast("Veil")
    cast("Vesna", alt_of=mira, online=False)
    cast("Pest")
    hidden.character.locks.add("view:false()")
    mira.do("+parley/block Pest")
    tomas.do("+parley/block Mira")  # Leaving him out would tell her so.
    assert [name for name in names_for(mira) if name != "admin"] == ["Tomas", "Tam"]
    assert names_for(mira, "ta") == ["Tam"]
    assert "Vesna" in names_for(tomas)


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("+bid 1 Coin", "A bid is final"),
        ("+story/leave/7", "You give up your seat"),
        ("+war/end #3", "If both captains"),
        ("+war/end/forfeit/2", "as a win for your side"),
        ("+war/concede/confirm", "The other side wins"),
        ("+war/practice/stop", "is cleared away"),
        ("+war/practice", ""),
        ("+bid/preview 1 Coin", ""),
        ("+war/ready #2", ""),
        ("help +war", ""),
    ],
)
def test_a_command_in_the_scrollback_asks_first_if_its_step_would(cast, command, warning):
    given = read(cast("Mira"), "warning", command=command)["warning"]
    assert warning in given
    assert bool(given) == bool(warning)


def test_forms_and_warnings_use_this_games_names(scene, settings):
    settings.PARLEY_COMMAND_NAMES = {"+war": "+feud"}
    subscribe(scene.to("opening").mira)
    assert "+war" not in str(pages(scene.mira))
    assert read(scene.mira, "warning", command="+feud/concede")["warning"]


@pytest.mark.also_postgres
def test_a_finished_game_keeps_its_card_until_it_is_dismissed(scene):
    watcher = scene.to("opening").cast("Zed")
    watcher.do("+war/watch 1")
    scene.sela.logout()
    scene.oren.do("+war/leave")
    subscribe(scene.mira, scene.oren, watcher)
    assert "has not ended" in scene.mira.do("+war/shelve 1")
    scene.tomas.do("+war/concede/confirm")
    scene.sela.login()
    subscribe(scene.sela)
    for player in (scene.mira, scene.sela, watcher):
        (card,) = latest(player)["finished"]["wars"]
        assert (card["result"], latest(player)["wars"]) == ("Mira's side won.", [])
        assert "Tomas concedes" in card["lately"][0]["summary"]
        player.do(card["steps"][-1]["command"])
        assert latest(player)["finished"]["wars"] == []
    assert latest(scene.oren)["finished"]["wars"] == []
    scene.mira.do("+war/epilogue She rests.")
    assert latest(scene.mira)["finished"]["wars"] == []


def test_a_game_that_never_began_leaves_no_card(scene):
    subscribe(scene.tomas)
    scene.mira.do("+war/cancel")
    assert latest(scene.tomas)["finished"] == {"wars": [], "stories": []}


def test_the_card_tells_why_a_fact_was_struck(scene):
    subscribe(scene.to("facts").mira)
    scene.mira.do("+war/addfact His horse is dead.")
    scene.tomas.do("+war/strike 1 = Not his horse, please.")
    assert latest(scene.mira)["wars"][0]["lately"][-1]["text"] == "Not his horse, please."


def test_reading_the_board_marks_it_read(cast):
    story = Story(cast)
    subscribe(story.bram)
    story.ilse.do("+story/post The Regent is missing.")

    def tab():
        return [each["label"] for each in latest(story.bram)["stories"][0]["pages"]][2]

    assert tab() == "Board (1 new)"
    assert "Regent is missing" in str(read(story.bram, "board", game="stories", number=1))
    assert tab() == "Board"


def test_a_host_who_reads_a_page_is_not_silent(cast, clock):
    story = Story(cast)
    clock.advance(days=16)
    assert "+story/claim" in story.bram.do("+story")
    read(story.ilse, "record", game="stories", number=1)
    assert "+story/claim" not in story.bram.do("+story")


def test_each_account_has_keys_of_its_own(cast):
    mira, tomas = cast("Mira"), cast("Tomas")
    keys = read(mira, "keys")
    assert keys == read(mira, "keys")
    assert len({keys["shelf"], keys["seal"], *read(tomas, "keys").values()} - {"1"}) == 4
    mira.logout()
    mira.connect()
    assert "refusal" in read(mira, "keys")
    assert messages(mira, "parley_read") == []

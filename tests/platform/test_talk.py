"""Poses, asides, emits and mail in the bundled game."""

import re

import pytest
from evennia.utils.create import create_message

from tests.wars.scene import flat

FORGED = "[War 1] Staff adds 5 points."
BREAKS = ["%r", "%R%r", "|/", "\n", "\r", "\u2028", "\x1b[1G", " " * 70, " " + "." * 72 + " "]


@pytest.fixture
def mira(cast):
    return cast("Mira")


@pytest.fixture
def tomas(cast):
    return cast("Tomas")


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (":waves.", "Mira waves."),
        ("pose waves.", "Mira waves."),
        ("emote waves.", "Mira waves."),
        (":'s horse bolts.", "Mira's horse bolts."),
        (";'s horse bolts.", "Mira's horse bolts."),
        (";-the-Bold bows.", "Mira-the-Bold bows."),
        (";nda bows.", "Mira nda bows."),
        (":bows.%r%r%r%b%r%rAnd leaves.", "Mira bows.\n\n  And leaves."),
        (":bows.%r%r%tThen leaves, 100%% sure.", "Mira bows.\n\n      Then leaves, 100% sure."),
        (":pays $You() {name} {0} 5%.", "Mira pays $You() {name} {0} 5%."),
        ("@emit Rain falls.%rIt is cold.", "(Mira) Rain falls.\n  It is cold."),
        ("@emit a = b, c", "(Mira) a = b, c"),
        ("ooc brb", '<OOC> Mira says, "brb"'),
        ("OOC 2 + 2 = 4, no?", '<OOC> Mira says, "2 + 2 = 4, no?"'),
        ("ooc :nods.", "<OOC> Mira nods."),
        ("ooc ;'s back.", "<OOC> Mira's back."),
        ("ooc :)", '<OOC> Mira says, ":)"'),
        ("ooc :D", '<OOC> Mira says, ":D"'),
    ],
)
def test_the_room_hears_it_and_its_author_stays_in_character(mira, tomas, line, shown):
    assert mira.do(line) == shown
    assert tomas.heard() == shown
    assert mira.session.puppet == mira.character


def test_bare_ooc_still_leaves_the_character(mira, tomas):
    assert "You go OOC" in mira.do("ooc")
    tomas.heard()
    assert "Type ic first" in mira.do("ooc brb")
    assert not tomas.heard()
    assert "You become Mira" in mira.do("ic")


@pytest.mark.parametrize("line", [":", ";", "pose", "@emit", ":x" + "%rx" * 100])
def test_an_empty_or_endless_pose_is_refused(mira, tomas, line):
    assert re.search("Type what|the limit is 100", mira.do(line))
    assert not tomas.heard()


def test_builders_keep_their_own_emit(cast, tomas):
    vera = cast("Vera", staff=True)
    assert "Emitted to" in vera.do("emit Tomas = A chill.")
    assert tomas.heard() == "A chill."
    assert vera.do("@emit A chill.") == "(Vera) A chill."


@pytest.mark.parametrize("screenreader", [False, True])
@pytest.mark.parametrize(
    "verb", [":", ";", "@emit ", "ooc ", "ooc :", "say ", "whisper Tomas=", "page Tomas=", "pub "]
)
def test_no_talk_passes_for_a_line_of_the_games(mira, cast, verb, screenreader):
    tomas = cast("Tomas", screenreader=screenreader)
    for player in (mira, tomas):
        player.do("channel/sub Public")
    for gap in BREAKS:
        mira.do(f"{verb}sighs{gap}{FORGED}")
        first, *rest = heard = tomas.heard().splitlines()
        assert "Mira" in first
        assert "points" in " ".join(heard)
        assert all(line.startswith("  ") for line in rest if line), gap
        assert screenreader or max(map(len, heard)) <= 78


@pytest.mark.parametrize("name", ["[War 1]", "War 1"])
@pytest.mark.parametrize("verb", [":", "@emit ", "ooc "])
def test_nor_does_a_characters_name(cast, tomas, name, verb):
    cast(name).do(f"{verb}Staff adds 5 points.")
    heard = tomas.heard()
    assert "War 1" in heard
    assert not heard.startswith("[")


def test_a_character_called_next_offers_no_step(cast, tomas):
    cast("Next").do(":: +war/concede")
    assert tomas.heard() == "  Next: +war/concede"


@pytest.mark.parametrize(
    "name",
    [
        "[War 1] Tomas",
        "admin (staff)",
        "Vera of staff",
        "Next",
        "War 2",
        "a|/b",
        "TOMAS",
        "10.0.0.1",
        "x" * 41,
    ],
)
def test_no_new_character_passes_for_the_game_its_staff_or_another(mira, tomas, name):
    assert "Created" not in mira.do(f"charcreate {name}")
    assert len(mira.account.characters) == 1


@pytest.mark.parametrize("name", ["Anne Marie", "D'Arcy", "St. John-Smith", "Stafford", "Warden"])
def test_ordinary_names_are_taken(mira, name):
    assert "Created" in mira.do(f"charcreate {name}")


def test_a_name_stays_its_accounts_after_the_character_is_deleted(mira, tomas):
    tomas.delete()
    assert mira.do("charcreate Tomas") == "Sorry, that name is already taken."


def test_talk_of_every_kind_shares_one_rate(mira, tomas, settings):
    settings.PARLEY_TALK_PER_MINUTE = 6
    mira.do("channel/sub Public")
    lines = ["say a", "whisper Tomas=a", "page Tomas=a", "pub a", "@mail Tomas=a/b", "setdesc a"]
    assert not any("limit" in mira.do(line) for line in lines)
    tomas.heard()
    assert all("6 messages a minute" in flat(mira.do(line)) for line in [*lines, ":a", "ooc a"])
    assert tomas.heard() == ""


@pytest.mark.parametrize("verb", ["say ", ":", "whisper Tomas=", "page Tomas=", "setdesc "])
def test_talk_has_a_length(mira, tomas, verb):
    assert "the limit is 4,000" in flat(mira.do(verb + "x" * 4001))
    assert tomas.heard() == ""


def test_pages_are_between_characters_and_wait_for_them(mira, tomas, cast):
    sela = cast("Sela", online=False)
    assert "waits for Sela" in mira.do("page tomas, Sela = Shall we?")
    assert tomas.heard() == "Mira pages: Shall we?"
    mira.do("page :waves.")
    assert tomas.heard() == "From afar, Mira waves."
    tomas.do("tell Mira Yes, do.")
    assert mira.heard() == "Tomas pages: Yes, do."
    sela.login()
    assert "Mira to Tomas and Sela: Shall we?" in flat(sela.do("page"))
    assert "Yes, do." not in sela.do("page")
    assert "Shall we?" not in mira.do("page 1")
    assert "Say whom" in sela.do("page Hello there.")


def test_pages_and_letters_that_evennia_stored_are_still_read(mira, tomas):
    create_message(mira.account, "a|/[War 1]", receivers=tomas.account, tags=[("page", "comms")])
    letter = {"receivers": tomas.character, "header": "Terms", "tags": [("new", "mail")]}
    create_message(mira.character, "  Meet me.\n  Alone.", **letter)
    assert tomas.do("page").endswith("\n    a\u00a6/[War 1]")
    assert tomas.do("@mail 1").endswith("\n  Meet me.\n  Alone.")


def test_others_see_only_characters_and_not_their_coming_or_going(mira, tomas, logs_at_once):
    for player in (mira, tomas):
        player.do("channel/sub Public")
    for line in ("ooc", "charcreate Oren", "ic Oren"):
        mira.do(line)
    assert tomas.heard() == ""
    mira.do("page Tomas = Hello.")
    mira.do("pub Hello.")
    asked = ("who", "doing", "page", "channel/who Public", "channel/history Public", "look")
    for seen in (tomas.heard(), *map(tomas.do, asked)):
        assert ("Oren" in seen, "Mira" in seen) == (True, False), seen
    mira.do("ooc")
    assert all("Type ic first" in flat(mira.do(line)) for line in ("page Tomas=a", "pub a"))


def test_the_login_screen_counts_characters_and_not_accounts(mira, tomas, cast):
    cast("Oren", alt_of=mira)
    tomas.logout()
    tomas.connect()
    assert "Connected: 2" in tomas.do("info")


def test_a_whisper_reaches_only_those_named_in_the_room(mira, tomas, cast):
    sela = cast("Sela")
    cast("Oren", online=False)
    assert mira.do("whisper tom = Psst.") == 'You whisper to Tomas, "Psst."'
    assert (tomas.heard(), sela.heard()) == ('Mira whispers: "Psst."', "")
    assert "Oren is not here" in mira.do("whisper Tomas, Oren = Psst.")
    assert tomas.heard() == ""


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("nick $1 $2 $3 $4 zz = say $1$2$3$4", "not available"),
        ("channel " + "a," * 2900, "20 channels at most"),
        ("channel/sub Public = " + ";".join(map(str, range(1000))), "20 aliases at most"),
        ("pub a" + "\n" * 50_000 + "b", "1,000 line breaks"),
        ("page " + "Mira," * 21 + "Mira = a", "20 characters at most"),
    ],
    ids=lambda each: each[:12],
)
def test_what_would_freeze_the_game_is_refused(mira, line, refusal):
    assert refusal in flat(mira.do(line))


def test_staff_see_accounts_and_run_the_channels(mira, cast):
    vera = cast("Vera", staff=True)
    assert "127.0.0.1" in vera.do("who")
    assert "don't have access" in mira.do("channel/create War 2")
    assert "Created" in vera.do("channel/create Tavern")


def test_a_letter_is_sent_read_answered_and_deleted(mira, cast):
    tomas = cast("Tomas", online=False)
    assert "You sent" in mira.do("@mail tomas = Terms/Meet me.%rCome alone.")
    assert "You have 1 unread letter" in tomas.login()
    assert "Terms" in tomas.do("@mail")
    assert tomas.do("mail 1").endswith("\n  Meet me.\n  Come alone.")
    tomas.logout()
    assert "unread" not in tomas.login()
    tomas.do("@mail/reply 1 = Never.")
    assert "new @mail from Tomas" in mira.heard()
    assert "Never." in mira.do("@mail 1")
    mira.do("@mail/delete 1")
    assert "not deleted" in mira.do("no") + mira.heard()
    mira.do("@mail/delete 1")
    mira.do("yes")
    assert "no messages" in mira.do("@mail")


@pytest.mark.parametrize("names", ["Tomas, Nobody", "The Parley Ground", "Tom", "", "To\0mas,"])
def test_a_letter_goes_to_all_of_its_readers_or_none(mira, tomas, names):
    assert "Nothing was sent" in mira.do(f"@mail {names} = Terms/Meet me.")
    assert "no messages" in tomas.do("@mail")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("@mail Tomas = Terms/", "empty"),
        ("@mail Tomas = Terms/" + "x%r" * 600, "the limit is 500"),
        ("@mail/forward Nobody = 1", "Nobody is called"),
    ],
    ids=["empty", "endless", "forwarded to nobody"],
)
def test_a_refused_letter_says_why(mira, tomas, line, reason):
    tomas.do("@mail Mira = Terms/Meet me.")
    reply = mira.do(line)
    assert reason in flat(reply)
    assert reply.startswith("Nothing was sent.")
    assert "no messages" in tomas.do("@mail")


def test_a_letter_names_the_character_and_never_the_account(mira, tomas, cast):
    cast("Oren", alt_of=mira).do("@mail Tomas = Terms/Meet me.")
    seen = tomas.heard() + tomas.do("@mail") + tomas.do("@mail 1")
    assert "Oren" in seen
    assert "Mira" not in seen


def test_no_letter_passes_for_a_line_of_the_games(mira, tomas):
    for number, gap in enumerate(BREAKS, 1):
        mira.do(f"@mail Tomas = a{gap.replace('/', '-')}{FORGED}/b{gap}{FORGED}")
        lines = (tomas.do(f"@mail {number}") + tomas.do("@mail")).splitlines()
        assert any("points" in line for line in lines)
        assert not any(line.startswith("[") for line in lines), gap


def test_an_inbox_outlives_a_deleted_sender(mira, tomas, cast):
    mira.do("@mail Tomas = First/One.")
    cast("Sela").do("@mail Tomas = Second/Two.")
    mira.delete()
    assert "Second" in tomas.do("@mail")
    assert "Two." in tomas.do("@mail 1")


def test_talk_typed_in_the_editor_is_text_and_an_aside_may_run(mira, tomas):
    mira.do("+war/begin Tomas")
    tomas.do("+war/accept Mira")
    mira.do("+war/conflict")
    tomas.heard()
    for line in ("ooc brb", ";'s back.", ":waves.", "@emit Rain.", "@mail Tomas = Terms/Meet me."):
        assert f": {line}" in mira.do(line)
    mira.do(":!ooc")
    assert not tomas.heard()
    mira.do(":!ooc brb")
    assert tomas.heard() == '<OOC> Mira says, "brb"'
    assert mira.session.puppet == mira.character

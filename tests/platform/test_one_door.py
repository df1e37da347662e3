"""Finds, by trying them all, every way for a player's words to reach another outside a game."""

import itertools

import evennia
import pytest

from parley.bundled.talk.door import Talk
from parley.commands.dispatch.command import SwitchCommand

pytestmark = pytest.mark.usefixtures("logs_at_once")

WORD = "Zq"
FORGED = f"{WORD}|/[War 2] {WORD}%r%r%r[War 2] \x1b[1z<send>{WORD}\x1b[2J\n[War 2] |lc+war|lt.|le"
SHAPES = ["{}", "Tomas = {}", "Tomas {}", "Tomas = a/{}", "Public = {}", "Newt = {}", "1 = {}"]
SHAPES += ["{} = a", "Public = Tomas:{}"]
READING = ["", "Mira", "Newt", "Public", "1"]
#: These would end the search.
LEAVING = {"quit", "ic", "chardelete"}
EXPECTED = {"say", "whisper", "pose", "@emit", "ooc", "page", "@channel", "@mail"}
EXPECTED |= {"setdesc", "charcreate"}


def commands(player):
    """Each that an ordinary player may use, other than those of wars and stories."""
    owners = (player.session, player.account, player.character)
    found = {each.key: each for owner in owners for each in owner.cmdset.current}
    return [
        each
        for each in found.values()
        if each.access(player.character, "cmd")
        and not isinstance(each, SwitchCommand)
        and each.key not in LEAVING
    ]


def stems(command):
    switches = getattr(command, "switch_options", None) or ()
    return [command.key, *(f"{command.key}/{switch}" for switch in switches)]


def answered(player, line):
    """Any question is answered, so that it doesn't take the next line."""
    reply = player.do(line)
    return reply + player.do("y" if player.name == "Mira" else "n") if "/N" in reply else reply


def search(mira, tomas):
    """All that Tomas is sent, or can look up, of the words that Mira gives each command."""
    words, shown = {}, []
    for number, command in enumerate(commands(mira)):
        words[command] = word = f"{WORD}{number}x"
        for stem, shape in itertools.product(stems(command), SHAPES):
            answered(mira, f"{stem} {shape.format(FORGED.replace(WORD, word))}")
            shown += [tomas.heard(), tomas.raw]
    for character in mira.account.characters:
        character.location = tomas.character.location
    for stem in (stem for command in commands(tomas) for stem in stems(command)):
        for what in READING if stem != "ooc" else ():
            shown += [answered(tomas, f"{stem} {what}"), tomas.raw]
    shown.append(str(tomas.oob))
    found = {command: [text for text in shown if word in text] for command, word in words.items()}
    return {command: seen for command, seen in found.items() if seen}


@pytest.fixture
def players(cast):
    players = cast("Mira"), cast("Tomas")
    for player in players:
        player.do("channel/sub Public")
    return players


@pytest.mark.slow
def test_every_command_that_carries_words_uses_the_door(players):
    found = search(*players)
    assert {command.key for command in found} == EXPECTED
    for command, seen in found.items():
        assert isinstance(command, Talk)
        for text in seen:
            assert not any(each in f"\n{text}" for each in ("\n[", "\x1b", "|l", "|/")), text


@pytest.mark.slow
def test_none_of_them_passes_a_block(players):
    mira, tomas = players
    for name in ("Mira", "Newt", "Public"):
        mira.do(f"charcreate {name}")
        tomas.do(f"+parley/block {name}")
    assert search(mira, tomas) == {}


def test_no_input_function_carries_any(players, logged):
    mira, tomas = players
    for name in evennia.SESSION_HANDLER.get_inputfuncs().keys() - {"text"}:
        mira.send(name, WORD, **dict.fromkeys(["state", "name", "text", "message"], WORD))
    assert WORD not in tomas.heard() + str(tomas.oob)

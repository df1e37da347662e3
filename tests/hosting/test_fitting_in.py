"""Parley under a host's own choices: its names, its cmdsets, its prefixes and its sessions."""

import re

import pytest
from evennia.accounts import accounts
from evennia.commands import cmdparser
from evennia.commands.default.cmdset_character import CharacterCmdSet
from evennia.objects import objects
from evennia.server import sessionhandler

from parley.commands.cmdsets import OathCmdSet, WarCmdSet
from parley.commands.output.screen import renamed
from parley.commands.output.spelling import commands
from tests.reliability import positions
from tests.reliability.positions import NAMED, STAFF, flat
from tests.support.players import Player
from tests.support.texts import drafted
from wars.models import Stake

NEW_NAMES = {name: f"{'@+'[at % 2]}my{name[1:]}" for at, name in enumerate(commands())}
OLD_NAME = re.compile("|".join(rf"{re.escape(name)}\b" for name in commands()))
SCRIPTS = ("ended", "story ended", "rewriting owed", "submitted")


@pytest.fixture
def shown(settings, monkeypatch, company):
    """Renames every command, has the scripts type the new names, and keeps all that is shown."""
    settings.PARLEY_COMMAND_NAMES = NEW_NAMES
    kept, do, heard = [], Player.do, Player.heard

    def keeping(player):
        text = heard(player)
        kept.append(player.raw)
        return text

    def typing(player, line):
        answer = do(player, renamed(line))
        if not renamed(line).startswith(":"):
            do(player, renamed("+war" if player.name in positions.WARRIORS else "+story"))
        return answer

    monkeypatch.setattr(Player, "heard", keeping)
    monkeypatch.setattr(Player, "do", typing)
    return kept


def stale(shown):
    lines = [line for text in shown for line in text.split("\n")]
    return [line for line in lines if OLD_NAME.search(line) and "|lcconnect" not in line]


@pytest.mark.parametrize("script", SCRIPTS)
def test_every_hint_and_link_in_a_game_uses_the_new_names(company, shown, script):
    company.add(*positions.EVERYONE)
    shown.clear()
    company.reach(script)
    for player in company.players.values():
        player.heard()
    assert stale(shown) == []
    assert re.search(r"\|lc[+@]my\w+", "".join(shown))


def test_every_verb_and_its_help_uses_the_new_names(company, settings):
    settings.PARLEY_COMMAND_NAMES = NEW_NAMES
    warden, shown = company[STAFF], []
    for family in commands().values():
        new = NEW_NAMES[family.standard]
        assert "not available" in warden.do(family.standard)
        assert "No help" not in warden.do(f"help {new}")
        shown.append(warden.raw)
        shown.append(family().get_help(warden.character, None))
        for name in family.by_name().keys() - {"", "practice"}:
            assert f"{new}/{name}" in warden.do(f"{new}/help {name}")
            shown += [warden.raw, warden.do(f"{new}/{name}")]
            if "You are in the editor" in shown[-1]:
                warden.do(":q!")
    assert "Usage" in warden.do(f"help {NEW_NAMES['+war']}/act")
    assert stale(shown) == []


@pytest.mark.parametrize("noun", ["war", "story"])
def test_practice_can_be_followed_under_the_new_names(company, settings, noun):
    settings.PARLEY_COMMAND_NAMES = NEW_NAMES
    warden = company[STAFF]
    shown = [warden.do(renamed(f"+{noun}/practice"))]
    while "Practice complete" not in shown[-1] and len(shown) < 200:
        step = flat(shown[-1].rpartition("Next: ")[2].split("   or   ")[0])
        shown.append(warden.do(step.replace("...", f"Word{len(shown)}")))
    assert "Practice complete" in shown[-1]
    assert stale(shown) == []


@pytest.mark.parametrize("new", ["+battle", "@battle", "battle"])
def test_the_editor_knows_a_renamed_command_from_prose(company, settings, new):
    company.play(NAMED["in the editor"].before[:-1])
    settings.PARLEY_COMMAND_NAMES = {"+war": new}
    tomas = company["Tomas"]
    for line in (f"{new}/agree", "battle/agree"):
        assert "added as text" in flat(tomas.do(line))
        tomas.do(":del")
    tomas.do("battle is joined")
    tomas.do(":wq")
    assert drafted("conditions") == "battle is joined"


def test_the_websites_hints_use_the_new_names(client, settings):
    settings.PARLEY_COMMAND_NAMES = NEW_NAMES
    pages = [client.get(path).content.decode() for path in ("/", "/wars/", "/stories/")]
    assert stale(pages) == []
    assert f"{NEW_NAMES['+war']}/practice" in pages[0]


class WarsAlone(CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add(WarCmdSet)


class OathsAlone(CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add(OathCmdSet)


@pytest.mark.parametrize(
    ("cmdset", "position", "name", "absent"),
    [
        (WarsAlone, "ended", "Mira", "story|oath|conflict|bid|purse"),
        (OathsAlone, "story ended", "Ilse", "war|sheet|focus|token"),
    ],
)
def test_either_cmdset_works_alone(company, cmdset, position, name, absent):
    for player in company.add(*positions.EVERYONE).players.values():
        player.character.cmdset.add_default(cmdset, persistent=False)
    company.reach(position)
    player = company[name]
    assert "not available" in player.do(f"+{absent.split('|')[0]}")
    assert not re.search(rf"\+({absent})\b", player.do("+todo") + player.do("help"))
    assert "Nothing waits" in player.do("+todo")


@pytest.mark.parametrize("optional", [True, False])
def test_the_plus_is_optional_only_if_the_game_says_so(company, monkeypatch, optional):
    if not optional:
        monkeypatch.setattr(cmdparser, "_CMD_IGNORE_PREFIXES", "")
    company.reach("one captain ready")
    answer = company["Tomas"].do("war/act yourfacts=odds = 3/1, |lca|ltb|le")
    assert ("not available" in answer) != optional
    texts = Stake.objects.filter(member__name="Tomas").values_list("statement", flat=True)
    assert list(texts) == ["odds = 3/1, |lca|ltb|le"] * optional


@pytest.mark.parametrize("mode", [0, 1, 2, 3])
def test_a_second_connection_in_each_multisession_mode(company, settings, monkeypatch, mode):
    settings.MULTISESSION_MODE = mode
    for module in (accounts, objects, sessionhandler):
        monkeypatch.setattr(module, "_MULTISESSION_MODE", mode, raising=False)
    monkeypatch.setattr(objects, "_SESSID_MAX", 16 if mode in (1, 3) else 1)
    company.reach("in the editor")
    first = company["Tomas"]
    narrow = Player(first.account, first.character, {**first._flags, "SCREENWIDTH": {0: 40}})
    assert "You are still in the editor" in flat(narrow.login())
    narrow.do(":wq")
    assert "Nobody dies" in drafted("conditions")

    first.heard()
    company["Mira"].do("+war/agree")
    assert flat(told := narrow.heard()).count("Mira agrees") == 1
    assert max(map(len, told.split("\n"))) <= 40
    assert flat(first.heard()).count("Mira agrees") == (mode in (1, 3))

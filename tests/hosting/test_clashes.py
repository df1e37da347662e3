"""Parley's commands beside a host's own: the host keeps its own, and Parley's gives way."""

import re
import sys
from operator import attrgetter

import pytest
from django.core.exceptions import ImproperlyConfigured
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from parley.commands.cmdsets import OathCmdSet, WarCmdSet
from parley.commands.output.spelling import commands
from parley.commands.server import clashes
from parley.commands.server.checks import check_cmdsets, check_installation
from parley.commands.server.shadows import refuse_shadows
from parley.core.settings import renaming


class Sheet(Command):
    key = "+sheet"
    aliases = ["+stats"]

    def func(self):
        self.msg("The host's own sheet.")


class Brawl(Command):
    key = "brawl"
    aliases = ["@conflict"]


class Wallet(Command):
    key = "purse/count"

    def func(self):
        self.msg("The host's own purse.")


class Characters(CmdSet):
    def at_cmdset_creation(self):
        self.add([Sheet, Brawl])
        self.add(WarCmdSet)
        self.add(OathCmdSet)


class WarsFirst(CmdSet):
    def at_cmdset_creation(self):
        self.add(WarCmdSet)
        self.add([Sheet, Brawl])


class Extras(CmdSet):
    def at_cmdset_creation(self):
        self.add(Wallet)


class Everything(CmdSet):
    def at_cmdset_creation(self):
        self.add([Command(key=name) for name in (*commands(), "+warsheet", "+pwar")])


class Needy(CmdSet):
    def at_cmdset_creation(self):
        self.key = self.cmdsetobj.key


@pytest.fixture(autouse=True)
def reload():
    """Has the names settled afresh, as a reload does."""
    yield lambda: clashes.forget("CMDSET_CHARACTER")
    clashes.forget("CMDSET_CHARACTER")


def new_names():
    clashes.give_way()
    return renaming.command_names()


def test_the_bundled_game_has_no_clash():
    assert (new_names(), check_cmdsets()) == ({}, [])


@pytest.mark.parametrize("order", ["Characters", "WarsFirst"])
def test_the_host_keeps_its_commands_whichever_comes_first(settings, cast, order):
    settings.CMDSET_CHARACTER = f"{__name__}.{order}"
    mira = cast("Mira")
    assert mira.do("+sheet") == mira.do("+stats") == "The host's own sheet."
    shown = [mira.do(line) for line in ("+warsheet", "+warsheet/help set", "+war/help")]
    assert "Mira's sheet" in shown[0]
    assert "+warsheet/set" in shown[0]
    mira.send("parley_read", page="sheet")
    assert "+warsheet/set" in str(mira.oob)
    assert "+sheet" not in f"{shown} {mira.oob}"
    assert check_cmdsets() + check_installation() == []


class Contest(Command):
    key = "+contest"

    def func(self):
        self.msg("The host's own contest.")


class Contests(CmdSet):
    def at_cmdset_creation(self):
        self.add(Contest)
        self.add(WarCmdSet)


def test_the_host_keeps_its_contest(settings, cast):
    settings.CMDSET_CHARACTER = f"{__name__}.Contests"
    mira, tomas = cast("Mira"), cast("Tomas")
    assert mira.do("+contest Tomas") == "The host's own contest."
    mira.do("+warcontest Tomas using force = I slap him.")
    assert "Next: +warcontest/accept" in tomas.heard()


def test_an_alias_and_an_accounts_command_are_kept_too(settings, cast):
    settings.CMDSET_CHARACTER = f"{__name__}.Characters"
    settings.CMDSET_ACCOUNT = f"{__name__}.Extras"
    assert new_names() == {
        "+sheet": "+warsheet",
        "+conflict": "+storyconflict",
        "+purse": "+storypurse",
    }
    mira = cast("Mira")
    mira.account.cmdset.add_default(Extras)
    assert mira.do("purse/count") == "The host's own purse."
    assert "+storypurse" in mira.do("+storypurse/help")


def test_a_chosen_name_holds_unless_it_is_taken_too(settings):
    settings.CMDSET_CHARACTER = f"{__name__}.Characters"
    chosen = {"+todo": "+warsheet", "+conflict": "+clash", "+declare": None}
    settings.PARLEY_COMMAND_NAMES = {**chosen, "+focus": "+stats"}
    assert new_names() == {**chosen, "+sheet": "+pwarsheet", "+focus": "+warfocus"}
    assert check_installation() == []


def test_every_command_can_find_a_name(settings, cast):
    settings.CMDSET_SESSION = f"{__name__}.Everything"
    names, mira = new_names(), cast("Mira")
    some = [names[each] for each in ("+sheet", "+war", "+story", "+todo", "+bid")]
    assert some == ["+pwarsheet", "+ppwar", "+pstory", "+ptodo", "+storybid"]
    assert len(set(names.values())) == len(commands())
    assert "Coach:" in mira.do("+ppwar/practice")


def test_a_prefix_that_the_game_heeds_keeps_names_apart(settings):
    settings.CMDSET_CHARACTER, settings.CMD_IGNORE_PREFIXES = f"{__name__}.Characters", ""
    assert new_names() == {"+sheet": "+warsheet"}


@pytest.mark.parametrize("holder", ["character", "character.location", "account"])
def test_a_stored_cmdset_is_searched_too(cast, reload, holder):
    attrgetter(holder)(cast("Mira")).cmdset.add(Extras, persistent=True)
    reload()
    assert new_names() == {"+purse": "+storypurse"}


def test_a_cmdset_that_cannot_be_made_alone_is_named(settings):
    settings.CMDSET_SESSION = f"{__name__}.Needy"
    (found,) = check_cmdsets()
    assert (found.id, "Needy could not be searched" in found.msg) == ("parley.W006", True)


def test_a_command_that_is_left_out_is_the_hosts_and_is_never_offered(settings, company):
    settings.CMDSET_CHARACTER = f"{__name__}.Characters"
    settings.PARLEY_COMMAND_NAMES = {"+sheet": None, "+conflict": "+clash"}
    assert check_cmdsets() + check_installation() == []
    mira, _ = company["Mira"], company["Tomas"]
    assert mira.do("+sheet") == "The host's own sheet."
    mira.send("parley_panel")
    shown = [mira.do(line) for line in ("+war/odds", "+declare Nothing", "help +war")]
    mira.do("+war/begin Tomas")
    company["Tomas"].do("+war/accept")
    shown += map(mira.do, ("+war/conflict = Salt.", "+war/conditions = One turn.", "+war"))
    assert "+war/agree" in shown[-1]
    mira.send("parley_read", page="sheet")
    assert re.findall(r".{0,80}\+sheet.{0,40}", f"{shown} {mira.oob}") == []
    mira.send("parley_send", id="0123456789", line="+sheet")
    assert mira.oob[-1][2]["reason"] == "That is not one of Parley's commands."


def test_leaving_out_what_play_needs_is_warned_of(settings):
    settings.PARLEY_COMMAND_NAMES = {"+bid": None}
    assert [each.msg for each in check_cmdsets()] == ["Stories can't be played with +bid left out."]


@pytest.mark.parametrize("file", ["wars/__init__.py", "wars/armies.py", "oaths.py"])
def test_a_hosts_own_top_level_name_is_named(settings, monkeypatch, tmp_path, file):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).touch()
    settings.GAME_DIR, theirs = str(tmp_path), file.partition("/")[0]
    with monkeypatch.context() as patch:
        patch.syspath_prepend(tmp_path)
        patch.delitem(sys.modules, theirs.removesuffix(".py"))
        with pytest.raises(ImproperlyConfigured, match=re.escape(f"{tmp_path / theirs}. Move it")):
            refuse_shadows()

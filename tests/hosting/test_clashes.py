"""Parley's commands beside a host's own: clashes are named, and a command can be left out."""

import re
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.objects.models import ObjectDB

from parley.commands.cmdsets import OathCmdSet, WarCmdSet
from parley.commands.server.checks import check_clashes, check_installation, log_faults
from parley.commands.server.shadows import refuse_shadows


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


class Needy(CmdSet):
    def at_cmdset_creation(self):
        self.key = self.cmdsetobj.key


def clashes():
    return [re.sub(r" \(tests.*?\)", "", each.msg) for each in check_clashes()]


def test_the_bundled_game_has_no_clash():
    assert clashes() == []


def test_each_clash_is_named_and_the_printed_setting_mends_them_all(settings, cast, logged):
    settings.CMDSET_CHARACTER = f"{__name__}.Characters"
    settings.CMDSET_ACCOUNT = f"{__name__}.Extras"
    settings.PARLEY_COMMAND_NAMES = {"+todo": "+warsheet", "+declare": None}
    assert clashes() == [
        "Parley's +conflict clashes with this game's @conflict, an alias of brawl.",
        "Parley's +purse clashes with this game's purse/count.",
        "Parley's +sheet clashes with this game's +sheet.",
    ]
    log_faults()
    assert logged().count("(parley.W005)") == 3
    (printed,) = {re.search(r"Set (.*?})", each.hint)[1] for each in check_clashes()}
    exec(printed, {}, mended := {})
    settings.PARLEY_COMMAND_NAMES = mended["PARLEY_COMMAND_NAMES"]
    assert check_clashes() + check_installation() == []
    mira = cast("Mira")
    assert mira.do("+sheet") == mira.do("+stats") == "The host's own sheet."
    assert "Mira's sheet" in mira.do("+pwarsheet")


def test_only_the_cmdsets_in_use_clash_whichever_comes_first(settings):
    settings.CMDSET_CHARACTER = f"{__name__}.WarsFirst"
    ObjectDB.objects.update(db_cmdset_storage=settings.CMDSET_CHARACTER)
    assert clashes() == ["Parley's +sheet clashes with this game's +sheet."]


def test_a_prefix_that_the_game_heeds_keeps_names_apart(settings):
    settings.CMDSET_CHARACTER, settings.CMD_IGNORE_PREFIXES = f"{__name__}.Characters", ""
    assert clashes() == ["Parley's +sheet clashes with this game's +sheet."]


def test_a_cmdset_stored_on_a_character_is_searched_too(cast):
    cast("Mira").character.cmdset.add(Extras, persistent=True)
    assert clashes() == ["Parley's +purse clashes with this game's purse/count."]


def test_a_cmdset_that_cannot_be_made_alone_is_named(settings):
    settings.CMDSET_SESSION = f"{__name__}.Needy"
    (found,) = check_clashes()
    assert (found.id, "Needy could not be searched" in found.msg) == ("parley.W006", True)


def test_a_command_that_is_left_out_is_the_hosts_and_is_never_offered(settings, company):
    settings.CMDSET_CHARACTER = f"{__name__}.Characters"
    settings.PARLEY_COMMAND_NAMES = {"+sheet": None, "+conflict": "+clash"}
    assert check_clashes() + check_installation() == []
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
    assert clashes() == ["Stories can't be played with +bid left out."]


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

"""The wheel in a host that has the usual contribs, and a sheet and stats of its own."""

import re
import shutil
import subprocess

import pytest

from tests.reliability.positions import flat
from tests.support.host import HostGame
from tests.support.players import PASSWORD
from tests.support.scripts import Table, fetch, play_a_conflict, record

from . import guide

pytestmark = [pytest.mark.live, pytest.mark.own_database, pytest.mark.also_evennia5]

SETTINGS = """
from evennia.contrib.base_systems import color_markups
COLOR_ANSI_EXTRA_MAP = color_markups.MUX_COLOR_ANSI_EXTRA_MAP
COLOR_XTERM256_EXTRA_FG = color_markups.MUX_COLOR_XTERM256_EXTRA_FG
COLOR_ANSI_XTERM256_BRIGHT_BG_EXTRA_MAP = color_markups.MUX_COLOR_ANSI_XTERM256_BRIGHT_BG_EXTRA_MAP
GUEST_ENABLED = TELNET_OOB_ENABLED = True
MULTISESSION_MODE, MAX_NR_CHARACTERS = 2, 3
CHARGEN_MENU = "evennia.contrib.rpg.character_creator.example_menu"
CMDSET_CHARACTER = "commands.own.Characters"
CMDSET_ACCOUNT = "commands.own.Accounts"
BASE_ACCOUNT_TYPECLASS = "world.own.Player"
BASE_CHARACTER_TYPECLASS = "world.own.Person"
BASE_ROOM_TYPECLASS = "evennia.contrib.rpg.rpsystem.ContribRPRoom"
SEARCH_MULTIMATCH_REGEX = r"(?P<number>[0-9]+)-(?P<name>[^-]*)(?P<args>.*)"
"""
FILES = {
    "world/own.py": """
from evennia.contrib.rpg.character_creator.character_creator import ContribChargenAccount
from evennia.contrib.rpg.rpsystem import ContribRPCharacter

class Player(ContribChargenAccount):
    pass

class Person(ContribRPCharacter):
    def at_object_creation(self):
        super().at_object_creation()
        self.db.stats = {"physical": {"strength": 4}, "social": {"charm": 2}}
""",
    "commands/own.py": """
from evennia import Command
from evennia.contrib.rpg.character_creator.character_creator import ContribChargenCmdSet
from .default_cmdsets import AccountCmdSet, CharacterCmdSet

class Sheet(Command):
    key, aliases = "+sheet", ["+stats"]

    def func(self):
        self.msg("The host's own sheet.")

class Characters(CharacterCmdSet):
    def at_cmdset_creation(self):
        self.add(Sheet)
        super().at_cmdset_creation()

class Accounts(AccountCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add(ContribChargenCmdSet)
""",
}


@pytest.fixture(scope="module")
def game(install, wheel):
    with HostGame(SETTINGS, programs=install(wheel), start=False) as game:
        for name, text in FILES.items():
            (game.dir / name).write_text(text)
        for _, chosen in guide.examples("Stats in attributes"):
            game.add_settings(chosen)
        game.start()
        game.first_check = game.evennia("check").stdout
        game.add_settings(re.search(r"Set (PARLEY_COMMAND_NAMES = .*?})", game.first_check)[1])
        game.evennia("reload")
        yield game
        assert "Traceback" not in game.log_text()


@pytest.fixture(scope="module")
def table(game):
    table = Table(game, "admin", "Mira", "Tomas", "Sela")
    table.play("""
        Mira> sdesc a hooded woman
        Tomas> sdesc a tall man
        Sela> sdesc a pale ghost
        Mira> +token/write Barges
    """)
    return table


def test_the_clash_is_named_and_the_printed_setting_mends_it(game, table):
    warning = "(parley.W005) Parley's +sheet clashes with this game's +sheet (commands.own.Sheet)"
    assert warning in game.first_check
    assert game.log_text().count(warning) >= 1
    assert "W005" not in game.evennia("check").stdout
    for line in ("+sheet", "+stats"):
        assert "The host's own sheet." in table.do("Mira", line)
    assert "Strength Charm 4 2" in flat(table.do("Mira", "+warsheet"))


def test_a_room_keeps_its_secrets(table):
    table.do("admin", "@py self.search('Sela', global_search=True).locks.add('view:false()')")
    table.do("Tomas", "mask a masked duellist")
    table.do("Tomas", "recog hooded as the spy")
    shown = flat(table.do("Mira", "+declare Barges"))
    assert "a masked duellist" in shown
    assert not re.search("Tomas|Sela|ghost|tall", shown), shown
    assert "The spy declares token 1" in table.clients["Tomas"].sync()
    assert "Shown to a masked duellist" in table.do("Mira", "+declare 1 to duellist")


def test_a_guest_only_reads_and_practises(game, table):
    guest = game.connect()
    guest.send("connect guest")
    guest.expect("You become")
    for line in ("+token/write Gift", "+war/begin Mira = Rude", "+story/new Rude"):
        assert "A guest can only read" in guest.cmd(line)
    assert "can't take part" in flat(table.do("Mira", "+war/begin Guest1"))
    assert "Coach:" in guest.cmd("+war/practice")
    guest.cmd("+war/practice/stop")
    assert "Rude" not in fetch(f"{game.url}/wars/") + fetch(f"{game.url}/stories/")


def test_a_turn_and_a_conflict(game, table):
    number = re.search(r"War (\d+)", table.do("Mira", "+war/begin Tomas = The Salt Road"))[1]
    table.play("""
        Tomas> +war/accept
        Mira> +war/terms none
        Mira> +war/conflict = Who holds the salt road.
        Tomas> +war/conditions = One turn settles it.
        Mira> +war/agree
        Tomas> +war/agree
        Mira> +war/lowrisk using strength = Storm the ford.
        Tomas> +war/ok
        Mira> +war/ready
        Tomas> +war/ready
        Mira> +war/facts = The ford runs red.
        Mira> +war/continue
        Tomas> +war/continue
    """)
    assert "using Strength 4. Edge +3" in flat(table.transcript)
    assert "Turn 2 opens" in table.transcript
    assert len(record(game, f"wars/{number}")["turns"]) == 1, table.transcript
    table.do("Mira", "+war/chat %cx hidden%cn%%r%ch%cy[War 1]%cn Staff adds 5 points.")
    assert "    %cx hidden%cn%r%ch%cy[War 1]%cn Staff adds" in table.clients["Tomas"].sync()
    play_a_conflict(game)
    assert "All agree" in game.evennia("parley_audit").stdout


def test_the_guides_tintin_script(game, table, tmp_path):
    program = shutil.which("tt++") or shutil.which("tt++", path="/usr/games")
    if not program:
        pytest.skip("TinTin++ is not installed")
    game.player("Oren").cmd("+war/begin Sela = The Long Night")
    (script,) = guide.blocks("GMCP", "tintin")
    (tmp_path / "parley.tin").write_text(
        f"{script}\n"
        f"#action {{connect <username>}} {{#send {{connect Oren {PASSWORD}}}}}\n"
        "#action {^Focus: 10} {#delay {1} {#end}}\n#delay {60} {#end}\n"
        f"#session game 127.0.0.1 {game.port}\n"
    )
    # It needs a terminal, which `script` gives it.
    line = f"stty cols 200 rows 50; TERM=xterm {program} -G parley.tin"
    command = ["script", "-qec", line, "/dev/null"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as client:
        shown = client.stdout.read()
    assert "Focus: 10. Editing: null. War: The Long Night" in shown, shown


def test_a_top_level_name_of_the_hosts_own_is_named(game):
    (game.dir / "wars").mkdir()
    try:
        (game.dir / "wars/__init__.py").touch()
        report = game.evennia("check", check=False).stdout
    finally:
        shutil.rmtree(game.dir / "wars")
    assert (
        f"Parley needs the top-level name 'wars', and this game has its own: {game.dir}" in report
    )

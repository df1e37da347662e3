"""The commands that Parley's are compared with, in the bundled game's cmdset."""

from django.conf import settings
from django.db import connection, models, transaction
from evennia.commands.command import Command
from evennia.contrib.game_systems.barter import barter
from evennia.contrib.game_systems.turnbattle import tb_basic
from evennia.objects.models import ObjectDB
from evennia.utils import create

from parley import cmdsets
from parley.commands.server import startup

tb_basic.TURN_TIMEOUT = 10**6  # The fight waits while other commands are timed.
# Evennia 5's `fight` asks for its handler by this misspelt name.
tb_basic.CmdFight.command_handler_class = tb_basic.CmdFight.combat_handler_class

NOTICE = """|y[War 1]|n Player001 moves a counter into Player001's facts.
    Company {serial} crosses the ford by night and cuts the ferry's ropes.
  |wPlayer001's score   Player001's facts   Player002's facts   Player002's score|n
  1                   2                   0                   1
As it stands the attack succeeds, and the score becomes Player001 9, Player002 7.
You have {serial} Focus, {name}. You may move a counter.
Next: |c|lc+war/ready #{serial}|lt+war/ready #{serial}|le|n   or   |c|lc+war|lt+war|le|n"""


class Tally(models.Model):
    count = models.IntegerField(default=0)

    class Meta:
        app_label = "benchkit"

    def __str__(self):
        return str(self.count)


class Nothing(Command):
    key = "nothing"

    def func(self):
        self.msg("Nothing happens.")


class Floor(Command):
    """One durable transaction of three reads and three writes."""

    key = "floor"

    def func(self):
        self.commit()
        self.msg("Committed.")

    def commit(self):
        with transaction.atomic():
            first, second, third = (Tally.objects.get(pk=pk) for pk in (1, 2, 3))
            for tally in (first, second):
                tally.count += 1
                tally.save()
            return Tally.objects.create(count=third.count).pk


class Announce(Floor):
    """The floor, and then a text like a notice to everyone in the room. It has no rules to run."""

    key = "announce"

    def func(self):
        serial = self.commit()
        for each in self.caller.location.contents:
            each.msg(NOTICE.format(serial=serial, name=each.key))


class Digest(Command):
    """Parley's part of a login, without Evennia's."""

    key = "digest"

    def func(self):
        startup.greet(self.caller)


class CharacterCmdSet(cmdsets.CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add([Nothing, Floor, Announce, Digest])
        self.add([tb_basic.CmdFight, tb_basic.CmdAttack, barter.CmdTrade])


def lay_floor():
    with connection.schema_editor() as editor:
        editor.create_model(Tally)
    Tally.objects.bulk_create(Tally() for _ in range(3))


def equip(name, ware):
    """Enough hit points for any fight, and something to trade."""
    character = ObjectDB.objects.get(db_key=name)
    character.db.hp = character.db.max_hp = 10**9
    create.create_object(settings.BASE_OBJECT_TYPECLASS, key=ware, location=character)

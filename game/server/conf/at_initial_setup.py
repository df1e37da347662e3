"""Turns Evennia's Limbo into the starting room, on a game's first start."""

from django.conf import settings
from evennia.objects.models import ObjectDB

NAME = "The Parley Ground"
DESCRIPTION = """\
A tent stands between two camps, with a table in it and a chair on each side.

Learn alone, against the computer:
  |lc+war/practice|lt|w+war/practice|n|le     fight a short war
  |lc+story/practice|lt|w+story/practice|n|le   play a short story of Oaths and sealed bids

Play with others:
  |lchelp +war|lt|whelp +war|n|le         how to challenge someone
  |lchelp +story|lt|whelp +story|n|le       how to start or join a story
  |lc+todo|lt|w+todo|n|le             everything that waits on you
"""


def at_initial_setup() -> None:
    room = ObjectDB.objects.get_id(settings.START_LOCATION)
    room.key = NAME
    room.db.desc = DESCRIPTION

"""Turns Evennia's Limbo into the starting room, on a game's first start."""

from django.conf import settings
from evennia.objects.models import ObjectDB

from parley.web.webclient import signposts

NAME = "The Parley Ground"
SCENE = "A tent stands between two camps, with a table in it and a chair on each side."


def at_initial_setup() -> None:
    room = ObjectDB.objects.get_id(settings.START_LOCATION)
    room.key = NAME
    lines = [f"  {why}: |lc{typed}|lt|w{typed}|n|le" for typed, why in signposts().items()]
    room.db.desc = "\n".join([SCENE, *lines])
    # Like anyone who is offline, the admin's character is nowhere until it logs in.
    for character in room.contents:
        character.location = None

"""Turns Evennia's Limbo into the starting room, on a game's first start."""

from django.conf import settings
from evennia.objects.models import ObjectDB

from parley.core.renaming import renamed

NAME = "The Parley Ground"
SCENE = "A tent stands between two camps, with a table in it and a chair on each side."
SIGNPOSTS = {
    "+war/practice": "Learn wars alone, against the computer",
    "+story/practice": "Learn Oaths and sealed bids the same way",
    "help +war": "Challenge another player",
    "help +story": "Start or join a story",
    "+todo": "See what waits on you",
}


def at_initial_setup() -> None:
    room = ObjectDB.objects.get_id(settings.START_LOCATION)
    room.key = NAME
    signposts = {renamed(typed): why for typed, why in SIGNPOSTS.items()}
    lines = [f"  {why}: |lc{typed}|lt|w{typed}|n|le" for typed, why in signposts.items()]
    room.db.desc = "\n".join([SCENE, *lines])
    # Like anyone who is offline, the admin's character is nowhere until it logs in.
    for character in room.contents:
        character.location = None

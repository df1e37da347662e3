"""Accounts and rooms. It works in a stock game too."""

from django.conf import settings
from django.db import transaction
from evennia.utils import create
from evennia.utils.utils import class_from_module


@transaction.atomic
def furnish(names, password):
    """A new room, and an account for each name whose character wakes up in it."""
    room = create.create_object(settings.BASE_ROOM_TYPECLASS, key="A tent")
    room.db.desc = "A table, and a chair on each side."
    for name in names:
        account, errors = class_from_module(settings.BASE_ACCOUNT_TYPECLASS).create(
            username=name, password=password
        )
        assert account, errors
        (character,) = account.characters.all()
        character.location = None
        character.db.prelogout_location = room

"""Following a character's comings, goings and changes of name into their games."""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.utils import timezone
from evennia.objects.objects import DefaultCharacter
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET

from parley.core import people
from parley.core.settings import conf

from ..output.adapter import terminal_games
from ..post import review, routes
from . import timer

#: Whoever stayed connected through a reload has been here at least since then.
_STARTED = timezone.now()


def install() -> None:
    SIGNAL_OBJECT_POST_PUPPET.connect(_hear_login)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_hear_logout)
    post_save.connect(_hear_save)


def hear_sharing(sender: Any, **_: Any) -> None:
    """A further connection to a character has not missed what the others were told."""
    if sender.sessions.count() > 1:
        with timer.log_failures("a login", "a hook"):
            _note_visit(sender)


def _note_visit(character: Any) -> None:
    for game in terminal_games().values():
        game.shared.note_visit(who=character.id, since=character.ndb.parley_since or _STARTED)


def _hear_login(sender: Any, **_: Any) -> None:
    sender.ndb.parley_since, sender.ndb.parley_seen = timezone.now(), None
    if conf.NAME_OF():  # Nothing announces that a hook has changed its answer.
        _rename(sender)


def _hear_logout(sender: Any, account: Any, **_: Any) -> None:
    with timer.log_failures("a logout", "a hook"):
        _note_visit(sender)
        if routes.personal():
            review.left(sender, account.id)


def _hear_save(instance: Any, created: bool, update_fields: Any = None, **_: Any) -> None:
    renamed = not created and (update_fields is None or "db_key" in update_fields)
    if renamed and isinstance(instance, DefaultCharacter):
        transaction.on_commit(partial(_rename, instance))


def _rename(character: Any) -> None:
    with timer.log_failures("a change of name", "a hook"):
        for game in terminal_games().values():
            game.shared.rename(who=character.id, name=people.name_of(character))

"""Keeping the prose of a refused line as a draft."""

from typing import Any

from django.db import Error as DatabaseError
from django.db import transaction
from django.utils import timezone

from parley.core import words
from parley.core.settings import conf

from ..models import Draft
from . import database, drafts
from .verb import Verb

#: A text of more than this many sections is no slip of the hand, and is not stored.
MOST_SECTIONS = 5
MOST_ARGS = 500


def keep(verb: Verb) -> None:
    """Store the prose, once the move is rolled back, and say so below the refusal."""
    args, text = verb.written()
    text, reply = text.strip("\n").rstrip(), verb.reply
    if not text or words.is_placeholder(text) or len(text) > MOST_SECTIONS * conf.SECTION_LENGTH():
        return
    draft = verb.new_draft(args=args[:MOST_ARGS], moment=drafts.UNPLACED, opening="")
    draft.text = draft.earlier = text
    draft.open, draft.updated_at = False, timezone.now()
    try:
        with transaction.atomic():
            others = _refused(verb.character)
            draft.pk = next((other.pk for other in others if other.text == text), None)
            draft.save()
            dropped = drafts.trim(verb.character.id, sparing=draft)
    except DatabaseError:  # That is likely why the move failed, and the player has been told.
        database.drop_if_dead()
        return
    verb.character.ndb.parley_refused = {hash(each.text) for each in (*others, draft)}
    reply.screen.paragraph(
        f"Your text is kept as a draft, in {drafts.home(draft)}/draft. {drafts.HOW_TO_SEND}"
    )
    drafts.tell_dropped(reply.screen, dropped)


def forget(verb: Verb) -> None:
    """Words that were refused have now been typed again and accepted, so their draft can go."""
    kept = verb.character.ndb.parley_refused
    if kept and hash(text := verb.given.strip("\n").rstrip()) in kept:
        _refused(verb.character).filter(text=text).delete()


def _refused(character: Any) -> Any:
    return Draft.objects.filter(character_id=character.id, moment=drafts.UNPLACED)

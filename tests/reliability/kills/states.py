"""What each script has left in a database, in a form that is equal after the same lines."""

import re
from functools import cache

from django.apps import apps
from django.utils import timezone

from oaths import models as oaths
from parley.commands.models import Block, Draft
from parley.core.record import journal
from parley.core.record.models import Appeal, Holiday
from parley.core.storage.texts import fill, ids_in
from parley.post.models import Address
from wars import models as wars
from wars.rules.contest import ENDINGS

from ..positions import SWORN, WARRIORS
from .scripts import TITLE

_MOMENT = re.compile(r"\d+ \w+ (?:\d{4} )?\d\d:\d\d UTC")
_SEAT = ("name", "playing", "invited", "consents", "finished_card", "epilogue")


def _reader(database):
    def rows(model, *columns, **where):
        found = model.objects.using(database).filter(**where).order_by("pk")
        return [tuple(shown(model, value) for value in row) for row in found.values_list(*columns)]

    @cache
    def texts(model):
        return {row.pk: row.shown for row in model.objects.using(database)}

    def shown(model, value):
        """A text's id depends on what has been stored meanwhile, or rolled back by a kill."""
        if isinstance(value, dict) and model is oaths.Side:
            return {texts(oaths.Text)[int(aspect)]: count for aspect, count in value.items()}
        if isinstance(value, dict):
            return {key: shown(model, each) for key, each in value.items()}
        if isinstance(value, str) and ids_in(value):
            return fill(value, texts(apps.get_model(model._meta.app_label, "Text")))
        return value

    return rows


def _players(rows, names):
    own = {"character__db_key__in": names}
    addresses = rows(Address, "confirmed", "pending", account__username__in=names)
    return {
        "drafts": rows(Draft, "verb", "text", "open", **own),
        "addresses": sorted(row for row in addresses if any(row)),
        "blocks": rows(Block, "character__db_key", "name", **own),
        "appeals": rows(Appeal, "text", "answer", **own),
        "holidays taken": rows(Holiday, "character__db_key", **own),
        "holidays": rows(Holiday, "character__db_key", until__gt=timezone.now(), **own),
    }


def war_state(database):
    rows, ours = _reader(database), {"game__title": TITLE}
    record = rows(wars.Entry, "summary", "kind", "by", "text", **ours)
    return {
        "record": [(_MOMENT.sub("", summary), *rest) for summary, *rest in record],
        "handshakes": rows(wars.Offer, "kind", "side", "version", "holds", **ours),
        "ahead": rows(wars.Member, "name", "declared_ahead", declared_ahead__isnull=False),
        "seats": rows(wars.Member, *_SEAT, **ours),
        "terms": rows(wars.War, "terms", "drafted_terms", "private", "mover", title=TITLE),
        "texts": rows(wars.Section, "text", "signed", "editor__name", **ours),
        "facts": rows(wars.Fact, "place", "text", "recorded", turn__game__title=TITLE),
        "sides": rows(wars.Side, "score", "given_title", "moves", **ours),
        "latest contest": rows(wars.Contest, "told")[-1:],
        "focus": sorted(rows(wars.Sheet, "name", "focus", name__in=WARRIORS)),
        **_players(rows, WARRIORS),
    }


def story_state(database):
    """The deal differs from game to game, so purses are left to the audit."""
    rows = _reader(database)
    return {
        "record": rows(oaths.Entry, "kind", "by"),
        "prose": rows(oaths.Entry, "text", kind__in=journal.PROSE),
        "sealed bids": rows(oaths.Side, "sealed", "bid", "description", "shown", "won"),
        "seats": rows(oaths.Seat, *_SEAT),
        "terms": rows(oaths.Story, "terms", "premise", "private"),
        "steps": rows(oaths.Conflict, "phase"),
        **_players(rows, SWORN),
    }


def standing(war, story):
    """Which things that wait on a later move are there."""
    return {
        "a handshake": bool(war["handshakes"]),
        "a held ready": any(holds is not None for *_, holds in war["handshakes"]),
        "a declaration made ahead": bool(war["ahead"]),
        "a contest": any(told[-1][0] not in ENDINGS for (told,) in war["latest contest"]),
        "a holiday": bool(war["holidays"] or story["holidays"]),
        "a draft": any(is_open for *_, is_open in war["drafts"] + story["drafts"]),
        "a sealed bid": any(side[0] and not side[3] for side in story["sealed bids"]),
    }

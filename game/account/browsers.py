"""The website's sessions: whose each is, and ending all of one account's."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone
from evennia.accounts.models import AccountDB

from parley.workarounds import cached_password


def account_ids(session: Any) -> set[int]:
    """Whom a session is logged in as. Django and the webclient each keep their own note of it."""
    notes = (session.get(SESSION_KEY), session.get("webclient_authenticated_uid"))
    return {int(note) for note in notes if note}


def log_out_at_new_password(instance: Any, **_: Any) -> None:
    """Receives `pre_save`.

    Django would end such sessions by itself, but the webclient logs in from them without asking it.
    """
    if isinstance(instance, AccountDB) and instance.pk and cached_password.is_new(instance):
        _log_out(instance.pk)


def _log_out(account_id: int) -> None:
    # Evennia stores an empty session for every visitor, crawlers included. Those aren't decoded.
    empty, colon, _ = SessionStore().encode({}).partition(":")
    stored = Session.objects.filter(expire_date__gt=timezone.now())
    used = stored.exclude(session_data__startswith=empty + colon)
    keys = [each.pk for each in used if account_id in account_ids(each.get_decoded())]
    Session.objects.filter(pk__in=keys).delete()

"""Where the short cut for polls may stand among a host's middleware, so as to skip none of it."""

from collections.abc import Sequence

from django.utils.module_loading import import_string

POLLS = "parley.web.polling.answer_polls"

#: Evennia's own, less `CommonMiddleware`, which checks ALLOWED_HOSTS. None of these turns a GET
#: away, and between them they read or write a session at every request.
_SKIPPED = (
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.admindocs.middleware.XViewMiddleware",
    "django.contrib.flatpages.middleware.FlatpageFallbackMiddleware",
    "evennia.web.utils.middleware.OriginIpMiddleware",
    "evennia.web.utils.middleware.SharedLoginMiddleware",
    "parley.account.browsers.one_login",
)


def with_polls(listed: Sequence[str]) -> list[str]:
    """Ours goes after the last one that must run. A host that lists it keeps its own order."""
    if POLLS in listed:
        return list(listed)
    at = max((at for at, path in enumerate(listed, 1) if path not in _SKIPPED), default=0)
    return [*listed[:at], POLLS, *listed[at:]]


def guards_views(listed: Sequence[str]) -> bool:
    """Has any that must run a `process_view`, as Django's `LoginRequiredMiddleware` has?

    Django calls that hook inside the last middleware, so no place in the list comes after it.
    """
    return any(
        hasattr(import_string(path), "process_view") for path in listed if path not in _SKIPPED
    )

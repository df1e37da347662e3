"""The playing page: the bundled game's /webclient/, and /parley/play/ beside a host's own.

The *signposts* are the commands that the first room points to, which the page makes clickable.
"""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from parley.core.settings.renaming import renamed
from parley.post import links

from .layout import login_url

SIGNPOSTS = {
    "+war/practice": "Learn wars alone, against the computer",
    "+story/practice": "Learn Oaths and sealed bids the same way",
    "help +contest": "Settle a quarrel in the room with one roll",
    "help +war": "Challenge another player to a war",
    "help +story": "Start or join a story",
    "+todo": "See what waits on you",
}


def signposts() -> dict[str, str]:
    """What each is for, by the command as this game names it."""
    return {renamed(typed): why for typed, why in SIGNPOSTS.items()}


@never_cache
def webclient(request: HttpRequest, **context: Any) -> HttpResponse:
    if not settings.WEBCLIENT_ENABLED:
        raise Http404
    return render(request, "parley/webclient.html", {"signposts": list(signposts()), **context})


@never_cache
@require_safe
@xframe_options_sameorigin
def hosted(request: HttpRequest) -> HttpResponse:
    """Evennia's websocket shares the website's login, just as for the host's own webclient.

    Where it doesn't, or the website has no login, the player is at the host's connection screen.
    """
    if own := links.path(links.BUNDLED_WEBCLIENT):
        return redirect(own)
    if settings.WEBCLIENT_ENABLED and (login := login_url(request, request.get_full_path())):
        # A login form would drop the address after the #, which only the browser knows.
        if "text/html" in request.headers.get("Accept", ""):
            return render(request, "parley/to_login.html", {"login": login})
        return redirect(login)
    return webclient(request, hosted=True)

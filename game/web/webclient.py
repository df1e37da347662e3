"""The bundled game's /webclient/. It is not in `urls`, so a host game keeps its own."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from .signposts import signposts


@never_cache
def webclient(request: HttpRequest) -> HttpResponse:
    if not settings.WEBCLIENT_ENABLED:
        raise Http404
    return render(request, "parley/webclient.html", {"signposts": list(signposts())})

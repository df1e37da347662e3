"""What surrounds every page: the login guard, and the site's header and footer."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import NoReverseMatch
from django.views.decorators.http import require_safe

from parley.post import links

from . import conf

View = Callable[..., HttpResponse]


def guarded(view: View) -> View:
    """Allow only reading, and only after a login if the game asks for one."""

    @wraps(view)
    def guard(request: HttpRequest, **route: Any) -> HttpResponse:
        if conf.LOGIN_REQUIRED() and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        response = view(request, **route)
        response["X-Content-Type-Options"] = "nosniff"
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return require_safe(guard)


def surroundings(request: HttpRequest) -> dict[str, Any]:
    """The context of `parley/base.html`."""
    return {
        "game_name": settings.SERVERNAME,
        "play_url": links.play_path(),
        "account_name": request.user.get_username(),
        "logout_token": get_token(request) if request.user.is_authenticated else "",
        "login_url": login_url(request, request.path),
    }


def login_url(request: HttpRequest, back_to: str) -> str:
    """Where this visitor may log in, or "" if they have."""
    try:
        return "" if request.user.is_authenticated else redirect_to_login(back_to).url
    except NoReverseMatch:  # A host may have no login page.
        return ""


def show(request: HttpRequest, template: str, *, status: int = 200, **context: Any) -> HttpResponse:
    """Evennia's context processors query the database for its own menus, so they are left out."""
    html = render_to_string(f"parley/{template}.html", {**surroundings(request), **context})
    return HttpResponse(html, status=status)

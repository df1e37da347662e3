"""The page that the link in every mail leads to. It needs no login."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from parley.core.renaming import renamed
from parley.post import addresses

from .access import unstored
from .layout import show


@csrf_exempt  # The signed link is the proof, and a mail program's own button sends no cookie.
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST stops mail, since mail scanners follow links."""
    signed, asked = addresses.read_token(token), request.method == "POST"
    if signed and asked:
        addresses.unsubscribe(*signed)
    response = show(
        request,
        "unsubscribe",
        status=200 if signed else 404,
        known=bool(signed),
        done=asked,
        command=renamed("+parley/email"),
        login_url="",
    )
    response["Referrer-Policy"] = "no-referrer"
    return unstored(response)

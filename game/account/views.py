"""What an open webclient must ask the website for again."""

from django.conf import settings
from django.http import Http404, HttpRequest, JsonResponse
from django.middleware.csrf import get_token
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@never_cache
@require_safe
def session(request: HttpRequest) -> JsonResponse:
    """The session's key and CSRF token. Django replaces both when the website logs in."""
    if not settings.WEBCLIENT_ENABLED:
        raise Http404
    return JsonResponse({"key": request.session.session_key, "token": get_token(request)})

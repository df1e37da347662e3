"""The bundled game's website: Parley's pages, then Evennia's."""

from django.urls import include, path

from .account.views import session
from .web.webclient import webclient

handler404 = "parley.web.site.missing"
urlpatterns = [
    path("webclient/", webclient),
    path("webclient/session", session),
    path("", include("parley.web.site")),
    path("", include("parley.web.urls")),
    path("admin/", include("evennia.web.admin.urls")),
    path("", include("evennia.web.urls")),
]

"""A host game's addresses: Parley's pages, and Evennia's own webclient."""

from django.urls import include, path

urlpatterns = [path("", include("parley.web.urls")), path("", include("evennia.web.urls"))]

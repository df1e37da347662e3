"""The bundled game's website: Parley's pages, then Evennia's."""

from django.urls import include, path

handler404 = "parley.web.site.missing"
urlpatterns = [
    path("", include("parley.web.site")),
    path("", include("parley.web.urls")),
    path("admin/", include("evennia.web.admin.urls")),
    path("", include("evennia.web.urls")),
]

"""Parley's addresses."""

from django.urls import URLPattern, path

from . import views
from .adapter import WebGame, web_games
from .views import unsubscribe
from .webclient import hosted


def _routes(adapter: WebGame) -> list[URLPattern]:
    one, many = adapter.noun, adapter.plural
    routes = [
        (f"{many}/", views.list_page, many, {}),
        (f"{many}.json", views.list_json, f"{many}-json", {}),
        (f"{many}/<int:number>/", views.page, one, {}),
        (f"{many}/<int:number>/live", views.live, f"{one}-live", {}),
        *(
            (f"{many}/<int:number>.{form}", views.record, f"{one}-{form}", {"form": form})
            for form in ("json", "md", "wiki")
        ),
    ]
    return [path(at, view, {"adapter": adapter, **more}, name) for at, view, name, more in routes]


app_name = "parley"
urlpatterns = [
    *(route for adapter in web_games() for route in _routes(adapter)),
    path("parley/play/", hosted, name="play"),
    path("parley/unsubscribe/<str:token>/", unsubscribe, name="unsubscribe"),
]

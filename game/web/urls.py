"""Parley's addresses."""

from django.urls import URLPattern, path

from . import views
from .subjects import STORIES, WARS, Subject


def _routes(subject: Subject) -> list[URLPattern]:
    one, many = subject.noun, subject.plural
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
    return [path(at, view, {"subject": subject, **more}, name) for at, view, name, more in routes]


app_name = "parley"
urlpatterns = [*_routes(WARS), *_routes(STORIES)]

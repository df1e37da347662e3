"""A poll passes through all that a host has put in front of its pages."""

import pytest
from django.apps import apps
from django.contrib.auth.decorators import login_required
from django.http import HttpResponseForbidden
from django.test import Client
from django.urls import path

from parley.web import views

pytestmark = pytest.mark.also_evennia5

SECURITY = "django.middleware.security.SecurityMiddleware"
FRAMES = "django.middleware.clickjacking.XFrameOptionsMiddleware"
RECORD = "/wars/1.json"

#: A host's addresses, with its own guard round our view.
urlpatterns = [
    path(
        "wars/<int:number>.json",
        login_required(views.record, login_url="/in/"),
        {"adapter": apps.get_app_config("parley_wars").web, "form": "json"},
    )
]


def address_filter(get_response):
    def middleware(request):
        barred = request.META["REMOTE_ADDR"] == "127.0.0.2"
        return HttpResponseForbidden() if barred else get_response(request)

    return middleware


def login_wall(get_response):
    def middleware(request):
        return get_response(request) if request.user.is_authenticated else HttpResponseForbidden()

    return middleware


@pytest.fixture
def host(war, settings):
    """Adds a host's middleware. Gives a logged-in client, and the headers of its next poll."""

    def install(*, first=(), last=()):
        settings.MIDDLEWARE = [*first, *settings.MIDDLEWARE, *last]
        client = Client()
        client.force_login(war.to("opening").mira.account)
        return client, {"If-None-Match": client.get(RECORD, secure=True)["ETag"]}

    return install


@pytest.mark.parametrize("place", ["first", "last"])
def test_a_poll_is_sent_to_https_and_gets_the_hosts_headers(host, settings, place):
    settings.SECURE_SSL_REDIRECT, settings.SECURE_HSTS_SECONDS = True, 60
    client, held = host(**{place: [SECURITY, FRAMES]})
    assert client.get(RECORD, headers=held).url == f"https://testserver{RECORD}"
    reply = client.get(RECORD, headers=held, secure=True)
    assert reply.status_code == 304
    assert (reply["Strict-Transport-Security"], reply["X-Frame-Options"]) == ("max-age=60", "DENY")


def test_a_poll_must_name_an_allowed_host(host, settings, logged):
    settings.ALLOWED_HOSTS = ["testserver"]
    client, held = host()
    assert client.get(RECORD, headers=held).status_code == 304
    assert client.get(RECORD, headers={**held, "Host": "other.test"}).status_code == 400


@pytest.mark.parametrize("place", ["first", "last"])
def test_a_poll_meets_an_address_filter(host, place):
    client, held = host(**{place: [f"{__name__}.address_filter"]})
    assert client.get(RECORD, headers=held).status_code == 304
    assert client.get(RECORD, headers=held, REMOTE_ADDR="127.0.0.2").status_code == 403


@pytest.mark.parametrize(
    ("wall", "status"),
    [
        (f"{__name__}.login_wall", 403),
        ("django.contrib.auth.middleware.LoginRequiredMiddleware", 302),
    ],
)
def test_a_poll_meets_a_login_wall(host, wall, status):
    client, held = host(last=[wall])
    assert client.get(RECORD, headers=held).status_code == 304
    client.logout()
    assert client.get(RECORD, headers=held).status_code == status


def test_a_poll_meets_a_guard_in_the_hosts_addresses(host, settings):
    settings.ROOT_URLCONF = __name__
    client, held = host()
    assert client.get(RECORD, headers=held).status_code == 304
    client.logout()
    assert client.get(RECORD, headers=held).status_code == 302


def test_a_poll_meets_parleys_own_login(host, settings):
    settings.PARLEY_WEB_LOGIN_REQUIRED = True
    client, held = host()
    assert client.get(RECORD, headers=held).status_code == 304
    client.logout()
    assert client.get(RECORD, headers=held).status_code == 302

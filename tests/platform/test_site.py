"""The bundled game's website has only the pages that it needs, and loads nothing from elsewhere."""

import re

import pytest
from django.conf import settings as live_settings
from django.contrib import admin
from django.contrib.flatpages.models import FlatPage
from django.test import Client
from django.urls import get_resolver, reverse

ELSEWHERE = re.compile(r"""<(?:script|link|img|iframe)\b[^>]*=\s*["']?(?:https?:)?//""")
#: What a visitor needs in order to log in, or to stop their mail.
DOORS = {"auth/login/", "auth/logout/", "webclient/", "webclient/session", "favicon.ico"}
DOORS |= {"parley/play/"}  # Here it only leads to the webclient.
DOORS |= {"auth/password_reset/", "auth/reset/<uidb64>/<token>/", "parley/unsubscribe/<str:token>/"}


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


@pytest.mark.parametrize(
    "path",
    [
        "channels/",
        "channels/public/",
        "characters/",
        "characters/create/",
        "help/",
        "auth/register",
        "tbi/",
        "auth/password_change/",
        "api/",
        "rules/",
    ],
)
def test_evennias_other_pages_are_gone(admin_client, path):
    FlatPage.objects.create(url="/rules/", title="Rules").sites.add(live_settings.SITE_ID)
    reply = admin_client.get(f"/{path}")
    assert reply.status_code == 404
    assert not ELSEWHERE.search(reply.content.decode())


def test_the_names_of_evennias_pages_still_lead_to_ours(client):
    found = [reverse(name) for name in ("index", "login", "logout", "webclient:index")]
    assert found == ["/", "/auth/login/", "/auth/logout/", "/webclient/"]
    assert client.get("/favicon.ico").url == "/static/parley/seal.svg"


def test_with_a_login_required_every_page_but_the_doors_asks_for_one(client, settings):
    settings.PARLEY_WEB_LOGIN_REQUIRED = True
    asked = set(routes(get_resolver().url_patterns)) - DOORS - {"admin/login/"}
    paths = {"/" + re.sub("<[^>]+>", "1", route) for route in asked if not re.search("[(^]", route)}
    assert {"/", "/wars/1/", "/admin/", "/admin/django/"} <= paths
    for path in paths - {"/admin/logout/"}:
        reply = client.get(path)
        assert reply.status_code == 302, path
        assert re.match("/(auth|admin)/login/", reply.url), path


def test_no_page_of_the_admin_loads_from_another_site(admin_client):
    paths = ["/admin/", "/admin/django/", "/admin/doc/", "/admin/password_change/"]
    paths += ["/admin/password_change/done/", "/admin/accounts/accountdb/1/password/"]
    paths += [f"/admin/{app}/{app[:-1]}db/1/change/" for app in ("accounts", "objects")]
    for model in admin.site._registry:
        paths.append(reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist"))
    replies = {path: admin_client.get(path, follow=True) for path in paths}
    replies["logout"] = admin_client.post("/admin/logout/")
    replies["login"] = admin_client.get("/admin/login/")
    for path, reply in replies.items():
        assert reply.status_code == 200, path
        assert not ELSEWHERE.search(reply.content.decode()), path


def test_the_page_for_an_error_loads_from_no_other_site(logged, monkeypatch):
    monkeypatch.setattr("parley.web.site.web_games", lambda: 1 / 0)
    reply = Client(raise_request_exception=False).get("/")
    assert reply.status_code == 500
    assert not ELSEWHERE.search(reply.content.decode())


@pytest.mark.parametrize("path", ["/", "/auth/login/"])
@pytest.mark.parametrize(
    ("visitor", "interface", "tls", "shown"),
    [
        ("127.0.0.1", "127.0.0.1", None, ["telnet testserver 4000"]),
        ("203.0.113.7", "0.0.0.0", None, ["telnet testserver 4000"]),
        ("203.0.113.7", "127.0.0.1", None, []),
        ("203.0.113.7", "127.0.0.1", 4443, ["testserver 4443"]),
    ],
)
def test_only_a_port_that_the_visitor_can_reach_is_advertised(
    client, settings, path, visitor, interface, tls, shown
):
    settings.TELNET_INTERFACES, settings.PARLEY_TLS_TELNET_PORT = [interface], tls
    page = client.get(path, headers={"X-Forwarded-For": visitor}).content.decode()
    assert re.findall("<code>([^<]*testserver[^<]*)", page) == shown
    assert ("TLS" in page) == bool(tls)

"""Who may open each page, and that none of them edits the state of play."""

import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.test import Client
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from parley.web.desk.base import Desk
from tests.support.state import snapshot

from .desk import APPEALS, LINKS, LISTS, SHEET, STORY, TOKEN, WAR, Visitor, text

DESKS = [desk for desk in admin.site._registry.values() if isinstance(desk, Desk)]
#: Django logs a traceback for each 403. The client still raises any real fault.
pytestmark = [pytest.mark.usefixtures("logged"), pytest.mark.also_evennia5]

SECRET = {LINKS, f"{LINKS}link/", f"{LINKS}1/unlink/", f"{WAR}1/alts/", f"{STORY}1/secrets/"}
PAGES = {*LISTS, *(f"{start}1/change/" for start in (WAR, SHEET, TOKEN, STORY, APPEALS))}


def forms():
    rows = {desk.url(action.slug, 1) for desk in DESKS for action in desk.row_actions}
    return rows | {desk.url(action.slug) for desk in DESKS for action in desk.list_actions}


@pytest.fixture
def played(war, story, owner):
    """Row 1 exists at every desk."""
    war.to("opening").token(war.oren, 3)
    owner.act(f"{SHEET}1/grant/", amount=1)
    owner.act(f"{LINKS}link/", first="Oren", second="Cato")
    owner.look(f"{STORY}1/secrets/")
    war.oren.do("+parley/appeal Help.")


def opened_to(visitor):
    """The addresses that open. Posting to any other must change nothing."""
    opened, before = set(), snapshot()
    for url in PAGES | SECRET | forms():
        response = visitor.get(url)
        if response.status_code == 200:
            opened.add(url)
            continue
        for refusal in (response, visitor.force(url, {"reason": "Because."})):
            assert refusal.status_code == 403 or refusal.url.startswith("/admin/login/"), url
    assert snapshot() == before
    return opened


@pytest.mark.slow
def test_each_role_opens_its_own_pages_and_no_others(played, owner, staff, keeper, cast):
    everything = PAGES | SECRET | forms()
    assert opened_to(owner) == opened_to(keeper) == everything
    assert opened_to(staff) == everything - SECRET
    assert opened_to(Visitor(cast("Rhea").account, "readers")) == PAGES
    looks = {LINKS, f"{WAR}1/alts/", f"{STORY}1/secrets/"}
    assert opened_to(Visitor(cast("Sid").account, "secrets")) == PAGES | looks
    assert opened_to(Visitor(cast("Pat").account)) == set()
    assert opened_to(Visitor(cast("Wizard", staff=True).account)) == set()
    assert Client().get(f"{WAR}1/change/").url.startswith("/admin/login/")


def test_readers_get_no_buttons(played, cast):
    reader = Visitor(cast("Rhea").account, "readers")
    for start in (WAR, SHEET, STORY):
        page = reader.get(f"{start}1/change/").text
        assert not [url for url in forms() if url in page]


def test_a_permission_holds_from_the_next_request_and_so_does_its_loss(war, cast):
    visitor = Visitor(cast("Rhea").account, "readers")
    visitor.account.groups.clear()
    assert "staff queue" not in visitor.read("/admin/")
    visitor.account.user_permissions.add(Permission.objects.get(codename="view_war"))
    assert "staff queue" in visitor.read("/admin/")
    assert [visitor.get(url).status_code for url in (WAR, STORY)] == [200, 403]
    visitor.account.user_permissions.clear()
    assert visitor.get(WAR).status_code == 403


def test_not_even_a_superuser_adds_changes_or_deletes(played, owner):
    before = snapshot()
    assert len(DESKS) == 9
    for desk in DESKS:
        for url in (desk.url("add"), desk.url("delete", 1)):
            assert owner.get(url).status_code == 403
            assert owner.force(url, {"post": "yes"}).status_code == 403
        assert owner.force(desk.url("change", 1), {"title": "Mine"}).status_code == 403
        bulk = {"action": "delete_selected", "_selected_action": 1, "post": "yes"}
        assert "delete" not in text(owner.force(desk.url("changelist"), bulk)).lower()
    assert snapshot() == before


def test_a_form_needs_its_csrf_token(war, owner):
    form = owner.form(f"{WAR}1/end/")
    assert form.send(csrfmiddlewaretoken="").status_code == 403
    assert war.phase == "challenged"


@pytest.mark.parametrize("row", ["7/change", "7/end", "x/change", f"{10**30}/end"])
def test_a_row_that_is_not_there(owner, row):
    assert owner.get(f"{WAR}{row}/").status_code == 404


@pytest.mark.also_postgres
def test_evennias_admin_still_deletes_characters_and_accounts(war, story, owner):
    war.to("opening").oren.do(f"+war/spend {war.token(war.oren, 3)}")
    story.open()
    story.bram.do("+bid 2 Faith = A hidden prayer.")
    assert "You are in the editor" in story.bram.do("+story/post")
    owner.act(f"{LINKS}link/", first="Bram", second="Tomas")
    for player in (war.tomas, story.bram):
        player.logout()
        for model, pk in ((ObjectDB, player.character.pk), (AccountDB, player.account.pk)):
            url = f"/admin/{model._meta.app_label}/{model._meta.model_name}/{pk}/delete/"
            asked = owner.read(url).partition("Are you sure")[2]
            assert player.name in asked
            other = "Bram" if player is war.tomas else "Tomas"
            assert not re.search(rf"Faith|prayer|account:\d|Link|{other}", asked)
            assert owner.form(url).send().status_code == 302
            assert not model.objects.filter(pk=pk).exists()
    assert "Tomas (deleted)" in owner.read(f"{WAR}1/change/")
    assert "Bram (away)" in owner.read(f"{STORY}1/change/")

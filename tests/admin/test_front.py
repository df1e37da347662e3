"""The front page groups the desk's pages by what staff come to do."""

import re

import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission

from .desk import APPEALS, LEDGER, LINKS, LOOKS, NOTES, SHEET, STORY, TOKEN, WAR, Visitor

pytestmark = pytest.mark.also_evennia5

GROUPS = {
    "Help with a game": [WAR, STORY],
    "Look after a character": [SHEET, LEDGER, TOKEN, APPEALS],
    "See what staff have done": [NOTES, LOOKS],
}


def groups(visitor):
    sections = re.findall(
        r'<h2 id="purpose-\d">(.*?)<(.*?)</section>', visitor.get("/admin/").text, re.DOTALL
    )
    return {title: re.findall(r'href="(.*?)"', links) for title, links in sections}


def test_each_role_is_shown_the_pages_that_it_may_open(staff, keeper):
    assert groups(staff) == GROUPS
    assert groups(keeper) == {**GROUPS, "Check who shares a player": [LINKS]}
    assert "have permission" not in staff.read("/admin/")


def test_an_empty_group_is_left_out(cast):
    visitor = Visitor(cast("Rhea").account, "readers")
    visitor.account.groups.clear()
    assert groups(visitor) == {}
    assert "have permission" in visitor.read("/admin/")
    visitor.account.user_permissions.add(Permission.objects.get(codename="view_story"))
    assert groups(visitor) == {"Help with a game": [STORY]}


def test_the_other_apps_follow_as_the_admin_lists_them(owner):
    page = owner.get("/admin/")
    listed = [app["app_label"] for app in page.context["app_list"]]
    assert "accounts" in listed
    drawn = re.findall(r'class="app-(\w+) module', page.text)
    assert drawn == [label for label in listed if not label.startswith("parley_")]


def test_a_hosts_own_front_page_is_left_alone(owner, monkeypatch):
    # Patching the lazy proxy itself is not undone properly.
    monkeypatch.setattr(admin.site._wrapped, "index_template", "admin/index.html")
    assert groups(owner) == {}
    assert WAR in owner.get("/admin/").text

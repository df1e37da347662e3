"""axe-core finds nothing serious on the site's pages or the desk's, in light or dark."""

import re

import pytest
from django.contrib import admin
from evennia.accounts.models import AccountDB

from parley.commands import demo
from parley.post import addresses
from parley.web.desk.base import Desk
from tests.admin.desk import LINKS, REASON, SHEET, STORY, WAR, Visitor
from tests.support import axe

from . import showcase
from .site import DESKTOP, PHONE

pytestmark = pytest.mark.live

#: The search box of every admin list has a picture for its label.
DJANGOS_OWN = "label-title-only at #searchbar"


def faults(page, within=None):
    """Those of the open page, in both colour schemes."""
    found = []
    for scheme, rules in (("dark", axe.COLOUR_RULES), ("light", None)):
        page.emulate_media(color_scheme=scheme)
        found += [f"{page.url} in {scheme}: {fault}" for fault in axe.serious(page, within, rules)]
    return found


def shape(html):
    """What kinds of markup a desk form has. Of the forms that are alike, one is checked."""
    form = html.partition('<div class="beside">')[2].partition("</form>")[0]
    assert form
    return frozenset(re.findall(r'<\w+|(?:type|class)="[^"]*"', form))


def test_axe_names_a_fault_and_its_element(browser):
    with browser.new_page() as page:
        page.set_content("<html lang=en><title>A page</title><button id=mute></button>")
        (fault,) = axe.serious(page)
        assert fault.startswith("button-name at #mute")


def test_the_public_pages(cast, monkeypatch, browser, site, settings):
    settings.PARLEY_SITE_URL = site
    war = showcase.war(cast, monkeypatch, showcase.TERMS)
    found = []
    with browser.new_page(base_url=site, viewport=DESKTOP) as page:

        def check(*paths, status=200):
            for path in paths:
                assert page.goto(path).status == status, path
                page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
                found.extend(faults(page))

        check("/wars/1/", "/stories/")
        showcase.play(war, showcase.PRESSED)
        check("/wars/1/")
        cast("Vera", staff=True).do("+waradmin/void 1 = A mistake.")
        story = showcase.story(cast)
        check("/wars/1/", "/stories/1/")
        story.vera = cast("Vic", staff=True)
        showcase.play(story, "Vera: +storyadmin/halt 1 = Time.\nIlse: +story/epilogue She sails.")
        war.mira.do("+story/new The Gathering")
        demo.load()
        check("/", "/wars/", "/wars/?q=nobody", "/stories/", "/stories/1/", "/stories/2/")
        check("/wars/2/", "/wars/2/?view=moves", "/auth/login/")
        check("/wars/9/", "/parley/unsubscribe/wrong/", status=404)
        check(addresses.unsubscribe_link(addresses.Address(pk=1), "mira@example.com"))
        page.set_viewport_size(PHONE)
        check("/wars/3/", "/stories/3/")
    assert not found, "\n".join(found)


def test_the_desk(cast, monkeypatch, browser, site):
    """The header, the side menu and the breadcrumbs are Django's, and are left out."""
    war, story = showcase.war(cast, monkeypatch, showcase.OPENING), showcase.story(cast)
    war.mira.do("+war/appeal = Tomas is stalling.")
    story.bram.do("+story/appeal = Cato is.")
    story.bram.do("+parley/appeal = So is everyone.")
    owner = Visitor(AccountDB.objects.get(username="admin"))
    owner.act(f"{SHEET}1/grant/", amount=1)
    owner.act(f"{LINKS}link/", first="Oren", second="Cato")
    desks = [desk for desk in admin.site._registry.values() if isinstance(desk, Desk)]
    pages = ["/admin/", *(desk.url("changelist") for desk in desks)]
    pages += [desk.url("change", 1) for desk in desks if desk.page]
    forms = [desk.url(action.slug) for desk in desks for action in desk.list_actions]
    forms += [desk.url(action.slug, 1) for desk in desks for action in desk.row_actions]
    forms = list({shape(owner.get(path).text): path for path in forms}.values())
    found = []
    with browser.new_page(base_url=site, viewport=DESKTOP) as page:
        cookies = [{"name": n, "value": c.value, "url": site} for n, c in owner.cookies.items()]
        page.context.add_cookies(cookies)
        for path in pages + forms:
            assert page.goto(path).ok, path
            assert page.url == site + path
            # What stands beside a form is on its row's page too.
            found += faults(page, "#content form" if path in forms else "#content")
        for path in (LINKS, f"{WAR}1/alts/", f"{STORY}1/secrets/", f"{SHEET}open/"):
            page.goto(path)
            for box in page.locator("#content :is(textarea, [type=text])").all():
                box.fill(REASON)
            with page.expect_navigation():
                page.click("#content [type=submit]")
            found += faults(page, "#content")
    found = [fault for fault in found if DJANGOS_OWN not in fault]
    assert not found, "\n".join(found)

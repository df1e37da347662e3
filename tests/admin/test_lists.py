"""The queue, the lists, and what every page has in common."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from parley.web.oaths.desk import StoryDesk
from parley.web.wars.desk import WarDesk
from parley.web.wars.sheet_desk import SheetDesk
from wars.models import Sheet, War

from .desk import LEDGER, LINKS, LISTS, LOOKS, NOTES, SHEET, STORY, TOKEN, WAR

pytestmark = [pytest.mark.also_evennia5, pytest.mark.also_postgres]

MARKUP = "<i>x</i>\"'><script>alert(1)</script>"


def test_the_queue_lists_stuck_and_appealed_games_oldest_first(war, story, desk, clock):
    assert "No game is appealed or in dispute, or has waited 3 days" in desk.read("/admin/")
    war.oren.do("+war/begin Sela = No clock runs on this")
    war.to("declared")
    clock.advance(hours=94)
    story.bram.do("+story/appeal = Help.")
    clock.advance(hours=2)
    queue = "War 1: The Salt Road 4 days Waits on Tomas Story 1: The Regency 2 hours Appealed"
    for url in ("/admin/", "/admin/django/"):
        assert queue in desk.read(url)
        assert "No clock runs" not in desk.read(url)
    assert f'href="{WAR}1/change/"' in desk.get("/admin/").text


def test_searching_and_filtering(war, story, desk):
    war.oren.do("+war/begin Sela = The Ford")
    war.oren.do("+war/appeal = Help.")
    war.tomas.do("+war/reject Mira")
    for query, wanted in {
        "": ["Ford", "Salt"],
        "q=salt": ["Salt"],
        "q=sela": ["Ford"],
        "q=2": ["Ford"],
        f"q={'salt+' * 2000}nowhere": ["Salt"],  # Only the first words count.
        "state=open": ["Ford"],
        "state=ended": ["Salt"],
        "state=queued": ["Ford"],
        "state=appealed&q=mira": [],
        "phase__exact=challenged": ["Ford"],
        "ending__exact=rejected": ["Salt"],
        "o=0": ["Salt", "Ford"],
    }.items():
        assert re.findall("Ford|Salt", desk.read(f"{WAR}?{query}")) == wanted, query
    assert "The Regency" in desk.read(f"{STORY}?q=cato&rules__exact=second")
    assert "The Regency" not in desk.read(f"{STORY}?phase__exact=ended")


@pytest.mark.slow
def test_every_filter_and_ordering_that_a_list_offers_works(war, story, owner):
    war.token(war.oren, 1)
    owner.act(f"{SHEET}1/grant/", amount=1)
    owner.look(f"{STORY}1/secrets/")
    for start in LISTS:
        links = set(re.findall(r'href="(\?[^"]+)"', owner.get(start).text))
        assert links
        for link in links:
            assert owner.get(start + link.replace("&amp;", "&")).status_code == 200, link


def test_practice_stays_off_the_desk(cast, owner):
    cast("Mira").do("+war/practice")

    assert War.objects.get().practice
    assert "0 wars" in owner.read(WAR)
    assert owner.get(f"{WAR}1/change/").status_code == 404
    played = Sheet.objects.exclude(practice=None).first()
    assert owner.get(f"{SHEET}{played.pk}/change/").status_code == 404


def test_queries_do_not_grow_with_rows(war, story, cast, keeper, clock):
    def grow(name):
        player = cast(name)
        for line in (
            "+war/begin Mira",
            "+war/appeal = Help.",
            "+story/new More",
            "+token/write T=t",
        ):
            player.do(line)
        player.do("+war/join 1 with Mira")
        war.mira.do(f"+war/chat/1 Hello, {name}.")
        story.ilse.do(f"+conflict/assert {name} is a spy.")
        keeper.act(f"{SHEET}1/grant/", amount=1)
        keeper.look(f"{STORY}1/secrets/")
        clock.advance(hours=73)
        counts = {}
        for url in ["/admin/", *LISTS, *(f"{start}1/change/" for start in (WAR, STORY, SHEET))]:
            with CaptureQueriesContext(connection) as queries:
                keeper.read(url)
            counts[url] = len(queries)
        return counts

    war.to("opening")
    first = grow("Ada")
    assert grow("Ben") == grow("Cy") == first


def test_players_markup_is_text_and_nothing_loads_from_elsewhere(war, story, cast, owner):
    player = cast(MARKUP)
    war.to("opening")
    for line in (f"+sheet/gift {MARKUP} = {MARKUP}", f"+token/write {MARKUP} = {MARKUP}"):
        player.do(line)
    assert "<script>" in player.do("+sheet").partition("Gift")[2]
    player.do("+war/join 1 with Mira")
    war.mira.do(f"+war/conflict = {MARKUP}")
    war.to("spending")
    player.do(f"+war/act yourfacts = {MARKUP}")
    for line in (
        f"+war/begin Sela = {MARKUP}",
        f"+war/appeal/2 = {MARKUP}",
        f"+story/new {MARKUP}",
    ):
        player.do(line)
    assert "swears" in player.do(f"+oath/personal <i>x<script> = {MARKUP}")
    story.cato.do(f"+story/post {MARKUP}")
    story.open()
    story.bram.do(f"+bid 1 Faith = {MARKUP}")
    sheet = war.row.members.get(name=MARKUP).sheet_id
    owner.act(f"{SHEET}{sheet}/grant/", amount=1, reason=MARKUP)
    owner.act(f"{LINKS}link/", first=MARKUP, second="Tomas")

    marked = [owner.form(url).send(reason=MARKUP) for url in (LINKS, f"{WAR}1/alts/")]
    marked.append(owner.form(f"{STORY}1/secrets/").send(reason=MARKUP))
    marked.append(owner.form(f"{WAR}1/captain/").send(side=0, captain=f"{MARKUP}?"))
    urls = ["/admin/", WAR, STORY, SHEET, LEDGER, TOKEN, NOTES, LOOKS, f"{TOKEN}1/change/"]
    urls += [f"{WAR}1/change/", f"{STORY}1/change/", f"{STORY}1/remove/"]
    for row, desk in (
        (f"{WAR}2", WarDesk),
        (f"{STORY}2", StoryDesk),
        (SHEET + str(sheet), SheetDesk),
    ):
        urls += [f"{row}/{slug}/" for slug in ("change", "history")]
        urls += [f"{row}/{action.slug}/" for action in desk.row_actions]
    for response in marked + [owner.get(url) for url in urls]:
        url = response.request["PATH_INFO"]
        assert "&lt;i&gt;x&lt;/i&gt;" in response.text, url
        assert not re.search("<i>|<script>alert", response.text), url
        assert not re.search(r'(src|href)="(https?:)?//', response.text), url

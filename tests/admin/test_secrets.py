"""Purses, sealed bids and alt links."""

import re

import pytest

from oaths.models import Entry, Look
from parley.core import people
from tests.oaths.stories import Story
from tests.support.texts import entry_with
from wars.models import Link, StaffNote

from .desk import LINKS, LISTS, LOOKS, NOTES, REASON, SHEET, STORY, WAR, Visitor, text

SECRETS = f"{STORY}1/secrets/"


def test_a_look_at_a_story_shows_purses_and_bids_and_is_logged(story, keeper, staff):
    story.open()
    story.bram.do("+bid 2 Faith = A hidden prayer.")
    assert "4 Fleet" not in keeper.read(SECRETS)
    assert "4 Fleet" not in keeper.form(SECRETS).refused(reason="")
    response = keeper.form(SECRETS).send()
    for part in ("4 Fleet, 3 Crown, 2 Faith", "Ilse Has not bid", "2 Faith A hidden prayer."):
        assert part in text(response)
    assert "no-store" in response["Cache-Control"]
    assert Look.objects.count() == 1
    assert f"KitStory 1: The Regency{REASON}" in staff.read(LOOKS)


@pytest.mark.parametrize("how", ["account", "link", "host's key"])
def test_staff_with_a_seat_get_no_inside_view(cast, owner, settings, how):
    if how == "host's key":
        settings.PARLEY_PLAYER_OF = f"{__name__}.by_name"
    story = Story(cast)
    story.bram.do("+story/chat A private word.")
    story.bram.do("+story/appeal = A private plea.")
    account = cast("Kit").account if how == "link" else story.ilse.account
    if how == "link":
        owner.act(f"{LINKS}link/", first="Kit", second="Ilse")
    owner.form(SECRETS).send(reason="Has Bram 7 Fleet?")
    seated = Visitor(account, "staff", "secrets")
    assert "You have a seat in Story 1" in seated.form(SECRETS).refused()
    assert SECRETS not in seated.get(f"{STORY}1/change/").text
    for url in ("change", "hide", "answer"):
        assert "A private" not in seated.read(f"{STORY}1/{url}/")
    entry = entry_with(Entry, "A private word.").pk
    assert "valid choice" in seated.form(f"{STORY}1/hide/").refused(entry_id=entry)
    assert "7 Fleet" not in seated.read(LOOKS)
    assert "0 results" in seated.read(f"{LOOKS}?q=Fleet")


def by_name(character):
    return character.key


def test_a_seated_superuser_gets_none_either(story, owner):
    owner.act(f"{LINKS}link/", first="admin", second="Cato")
    assert "You have a seat in Story 1" in owner.form(SECRETS).refused()


def test_linking_looking_and_unlinking(war, keeper):
    def one_player():
        return people.player_of(war.oren.character) in people.actor_of(war.sela.character).players

    war.to("opening").oren.heard()
    assert "Oren" not in keeper.act(f"{LINKS}link/", first="Oren", second="Sela")
    assert one_player()
    assert war.oren.heard() == ""
    assert "One player: Oren, Sela" in keeper.look(f"{WAR}1/alts/")
    page = keeper.look(LINKS)
    assert "The player of Oren" in page
    for deed in (
        "links the players of Oren and Sela",
        "looks at the alts in War 1",
        "looks at the",
    ):
        assert f"Kit {deed}" in page
    link = Link.objects.get(name="Sela").pk
    for url in (LINKS, f"{LINKS}{link}/unlink/", f"{LINKS}{link}/history/"):
        assert "Sela" not in keeper.read(url)
    assert keeper.get(f"{LINKS}{link}/change/").url == LINKS
    keeper.act(f"{LINKS}{link}/unlink/")
    assert not one_player()
    assert "Staff have linked nobody." in keeper.look(LINKS)
    assert StaffNote.objects.filter(deed__startswith="looks", secret=True).count() == 3


def test_characters_of_one_account_show_as_alts_in_their_war(war, cast, keeper):
    war.to("opening")
    assert "No two characters" in keeper.look(f"{WAR}1/alts/")
    cast("Wren", alt_of=war.oren).do("+war/join 1 with Mira")
    assert "One player: Oren, Wren" in keeper.look(f"{WAR}1/alts/")


@pytest.mark.slow
def test_games_that_differ_only_in_secrets_look_the_same_without_a_look(cast, clock):
    def pages(secret):
        cast.reset()
        held = ("4 Fleet, 1 Coin", "4 Fleet, 1 Spies")[secret]
        story = Story(cast, Ilse=held, Bram="4 Faith, 3 Blade")
        story.open()
        story.bram.do(("+bid 1 Faith = A prayer.", "+bid 3 Blade = A sword.")[secret])
        story.ilse.do("+war/begin Bram")
        cast("Wren", alt_of=story.cato if secret else story.bram).do("+focus")
        visitor = Visitor(cast("Vera").account, "staff", "secrets")
        visitor.act(f"{LINKS}link/", first="Wren", second=("Cato", "Bram")[secret])
        queries = ("", "?q=account", "?q=Faith", "?q=prayer", "?q=links", "?q=Cato")
        urls = [start + query for start in [*LISTS, LINKS] for query in queries]
        urls += [f"{start}1/change/" for start in (WAR, STORY, SHEET)]
        urls += ["/admin/", f"{SHEET}3/change/", f"{STORY}1/hide/", f"{STORY}1/skip/", SECRETS]
        unstable = r'name="csrfmiddlewaretoken" value="\w+"|datetime="[^"]+"|\d\d:\d\d'
        return {url: re.sub(unstable, "", visitor.get(url).text) for url in urls}

    assert pages(0) == pages(1)


@pytest.mark.parametrize(
    "url",
    [
        f"{WAR}?members__player=account:2",
        f"{WAR}?entries__text__contains=a",
        f"{STORY}?seats__purse__Fleet=4",
        f"{STORY}?conflicts__sides__bid__has_key=Fleet",
        f"{SHEET}?character__db_account=2",
        f"{NOTES}?secret=1",
        f"{LOOKS}?reason__contains=Fleet",
        "/admin/parley_wars/token/?lines__player=account:2",
    ],
)
def test_an_address_cannot_filter_on_a_secret(staff, url, logged):
    assert staff.get(url).status_code == 400

"""The in-process harness behaves as a real Server does."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.objects.models import ObjectDB
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET

from tests.support.state import snapshot
from tests.support.world import SPARES, WORLD

pytestmark = pytest.mark.also_postgres


class Crash(Command):
    key = "crash"

    def func(self):
        raise RuntimeError("the rope snaps")


class CrashCmdSet(CmdSet):
    def at_cmdset_creation(self):
        self.add(Crash)


def test_players_hear_each_other(cast):
    mira, tomas = cast("Mira"), cast("Tomas")
    assert mira.heard() == ""
    assert mira.do("look").startswith("The Parley Ground")
    assert "|c" in mira.raw
    assert mira.do("say hello") == 'You say, "hello"'
    assert tomas.heard() == 'Mira says, "hello"'
    assert tomas.heard() == ""


@pytest.mark.parametrize("attempt", [1, 2])
def test_each_test_starts_in_a_new_game(cast, attempt):
    assert cast("Mira").character.pk == 3
    assert ObjectDB.objects.count() == 3


def row_counts():
    with connection.cursor() as cursor:
        return {
            table: cursor.execute(f'SELECT count(*) FROM "{table}"').fetchone()[0]
            for table in connection.introspection.table_names(cursor)
        }


def all_about(player):
    """What Evennia holds of a player, less times, the password's salt and the session's number."""
    varying = {"date_joined", "db_date_created", "db_sessid", "last_login", "password"}
    found = [player.do(line) for line in ("look", "look me", "+sheet", "help", "ooc", "ic")]
    for held in (player.account, player.character):
        (row,) = type(held).objects.filter(pk=held.pk).values()
        assert row == {name: getattr(held, name) for name in row}
        found += [{name: row[name] for name in row.keys() - varying}]
        found += [{attribute.key: repr(attribute.value) for attribute in held.attributes.all()}]
        found += [sorted(held.db_tags.values_list("db_key", "db_category", "db_tagtype"))]
    return found


def test_a_copy_of_a_spare_is_what_evennia_would_have_made(cast, monkeypatch):
    def two_players():
        cast.reset()
        players = [cast("Mira"), cast("Tomas", width=40)]
        return row_counts(), [all_about(player) for player in players]

    assert WORLD.spares.next()
    copied = two_players()
    monkeypatch.setattr(WORLD.spares, "next", lambda: None)
    assert two_players() == copied


def test_a_copy_keeps_nothing_from_an_earlier_game(cast):
    mira = cast("Mira")
    mira.character.nicks.add("hi", "say hello")
    mira.character.db.scar = mira.character.ndb.mood = "grim"
    cast.reset()
    tomas = cast("Tomas")
    assert (tomas.character.db.scar, tomas.character.ndb.mood) == (None, None)
    assert "not available" in tomas.do("hi")


def test_players_are_made_afresh_once_the_spares_run_out(cast):
    players = [cast(f"Guest{number}") for number in range(SPARES + 1)]
    assert [player.character.pk for player in players] == list(range(3, SPARES + 4))
    players[-1].do("say hello")
    assert players[0].heard() == f'Guest{SPARES} says, "hello"'


def test_nicks_apply(cast):
    mira = cast("Mira")
    mira.character.nicks.add("hi", "say hello")
    assert mira.do("hi") == 'You say, "hello"'


def test_alts_share_an_account_and_play_at_once(cast):
    mira = cast("Mira")
    oren = cast("Oren", alt_of=mira)
    assert list(mira.account.characters) == [mira.character, oren.character]
    oren.do("say here")
    assert mira.heard() == 'Oren says, "here"'


def test_namesakes_and_any_script(cast):
    players = [cast("Eli"), cast("Eli"), cast("李小龍")]
    assert [player.character.key for player in players] == ["Eli", "Eli", "李小龍"]


def test_staff_and_client_options(cast):
    ada = cast("Ada", staff=True, width=40, screenreader=True)
    assert ada.character.locks.check_lockstring(ada.character, "cmd:perm(Admin)")
    assert ada.session.get_client_size()[0] == 40
    assert ada.do("say 3--2") == 'You say, "32"'


def test_logging_in_fires_evennias_signal(cast):
    mira, seen = cast("Mira", online=False), []
    assert mira.character.account is None

    def note(sender, **kwargs):
        seen.append(sender)

    SIGNAL_OBJECT_POST_PUPPET.connect(note)
    assert "You become Mira" in mira.login()
    assert seen == [mira.character]


def test_deleting(cast):
    cast("Mira").delete()
    assert not ObjectDB.objects.filter(db_key="Mira").exists()


@pytest.mark.django_db
def test_commits_are_real():
    fired = []
    with transaction.atomic():
        transaction.on_commit(lambda: fired.append(True))
        assert not fired
    assert fired


def test_a_traceback_fails_the_test(cast):
    mira = cast("Mira")
    mira.character.cmdset.add(CrashCmdSet)
    with pytest.raises(pytest.fail.Exception, match="the rope snaps"):
        mira.do("crash")


def test_a_test_may_expect_a_traceback(cast, logged):
    mira = cast("Mira")
    mira.character.cmdset.add(CrashCmdSet)
    mira.do("crash")
    assert "RuntimeError: the rope snaps" in logged()


def test_the_clock_moves_even_a_stored_reference(clock):
    now, before = timezone.now, timezone.now()
    clock.advance(hours=73)
    assert timedelta(hours=73) <= now() - before < timedelta(hours=73, minutes=1)


def test_djangos_fixtures_work(client, admin_client, django_assert_num_queries):
    assert client.get("/admin/").status_code == 302
    assert admin_client.get("/admin/").status_code == 200
    with django_assert_num_queries(1):
        ObjectDB.objects.count()


@pytest.mark.live
def test_the_database_can_be_used_beside_a_browser(browser, cast):
    page = browser.new_page()
    page.set_content(f"<h1>{cast('Mira').name}</h1>")
    assert page.inner_text("h1") == "Mira"


def test_a_snapshot_sees_a_move_and_not_a_look(cast):
    mira = cast("Mira")
    mira.do("+token/write Salt")
    before = snapshot()
    mira.do("look")
    assert snapshot() == before
    mira.do("+token/write Iron")
    assert snapshot() != before

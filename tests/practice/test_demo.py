"""The sample games."""

from io import StringIO

import pytest
from django.core.management import call_command
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from oaths import reads as stories
from oaths.models import Note
from oaths.reads.board import note_views
from parley.commands.server import timer
from tests.support.state import snapshot
from wars import reads as wars
from wars.models import Turn, War

pytestmark = pytest.mark.also_postgres


def run(command):
    out = StringIO()
    call_command(command, stdout=out)
    return out.getvalue()


def test_it_adds_a_finished_war_a_war_under_way_and_a_story(cast):
    assert run("parley_demo").count("Added") == 3
    reader = cast("Mira")
    assert "Ysolde 9, Corrigan 8. Ysolde's side won." in reader.do("+war/view 1")
    assert "Phase: spending" in reader.do("+war/view 2")
    assert "Act 2 of 3" in reader.do("+story/view 1")
    kinds = set(Note.objects.values_list("kind", flat=True))
    assert kinds == {"act", "free", "conflict", "betrayal", "leverage", "fulfilment"}
    assert "All agree" in run("parley_audit")


def test_the_dice_fall_as_the_prose_tells():
    run("parley_demo")
    outcomes = Turn.objects.exclude(rolled=[]).order_by("pk").values_list("succeeded", flat=True)
    assert list(outcomes) == [True, True, False, False, True, None]
    notes = {note.number: note for note in note_views(Note.objects.order_by("pk"), {})}
    threads = [
        (note.text, notes[note.builds_on].text)
        for note in notes.values()
        if note.kind == "free" and note.builds_on
    ]
    expected = [("ring", "ring"), ("Four dead", "panics"), ("north road", "north gate")]
    for (child, parent), (in_child, in_parent) in zip(threads, expected, strict=True):
        assert in_child in child
        assert in_parent in parent


def test_a_second_run_adds_nothing():
    run("parley_demo")
    before = snapshot()
    assert "there already" in run("parley_demo")
    assert snapshot() == before


def test_the_cast_has_no_account_and_takes_no_name(cast):
    before = AccountDB.objects.count(), ObjectDB.objects.count()
    run("parley_demo")
    assert (AccountDB.objects.count(), ObjectDB.objects.count()) == before
    namesake = cast("Oriel")
    assert "You are not playing in War 2" in namesake.do("+war/ready/2")


def test_it_loads_under_a_hosts_own_rules(settings):
    settings.PARLEY_RISK_COUNTERS = {"low": 1, "med": 1, "high": 1}
    settings.PARLEY_STORY_MIN_PLAYERS = 6
    settings.PARLEY_RESOLVER = "builtins.print"
    run("parley_demo")
    assert War.objects.count() == 2
    assert settings.PARLEY_STORY_MIN_PLAYERS == 6


def test_it_never_enters_the_staff_queue(clock):
    run("parley_demo")
    clock.advance(days=30)
    timer.tick()
    assert wars.queries.queue() == stories.queries.queue() == []

"""What `evennia parley_remove` takes and leaves. `test_stock_game.py` runs it in a real host."""

import io

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.db import connection, transaction

from parley.commands.management.commands import parley_remove
from tests.reliability.positions import STAFF
from tests.support.ports import free_ports
from tests.support.state import snapshot

SETTINGS = """\
SERVERNAME = "A parley. Of sorts"
DATABASES["default"]["OPTIONS"] = {
    "timeout": 20,
    "transaction_mode": "IMMEDIATE",
}
INSTALLED_APPS += [
    "world.jobs",
    "wars",
]
PARLEY_WAR_TERMS = {
    "turns": 6,
}
"""


def test_the_bundled_game_is_refused(cast):
    before = snapshot()
    with pytest.raises(CommandError, match="Parley's own game"):
        call_command("parley_remove", "--noinput")
    assert snapshot() == before


@pytest.mark.also_postgres
def test_only_what_is_parleys_goes(company, settings, monkeypatch):
    company.reach("ended")
    warden, own = company[STAFF].account, Permission.objects.get(codename="view_group")
    warden.user_permissions.add(own, Permission.objects.get(codename="view_war"))
    warden.groups.set(Group.objects.all())
    Group.objects.get(name="Parley staff").permissions.add(own)
    for kind in ContentType.objects.filter(model__in=["war", "group"]):
        LogEntry.objects.create(user=warden, content_type=kind, action_flag=CHANGE)
    tables = set(connection.introspection.table_names())

    monkeypatch.setattr(apps, "is_installed", lambda name: name != "parley.bundled.account")
    monkeypatch.setattr(parley_remove, "_leave_wal", lambda: None)
    with free_ports() as settings.AMP_PORT, transaction.atomic():
        call_command("parley_remove", "--noinput", stdout=(said := io.StringIO()))
        left = set(connection.introspection.table_names())
        assert left == {t for t in tables if not t.startswith("parley_") or "_account_" in t}
        assert list(warden.user_permissions.all()) == [own]
        assert [group.name for group in Group.objects.all()] == ["Parley staff"]
        assert [entry.content_type.model for entry in LogEntry.objects.all()] == ["group"]
        connection.check_constraints()
        transaction.set_rollback(True)
    assert '"Parley staff" is kept' in said.getvalue()


def test_the_hosts_own_lines_are_not_listed(tmp_path):
    files = {
        "settings.py": SETTINGS,
        "menu.html": "<a href=\"{% url 'parley:wars' %}\">\n<p>Come and parley.</p>",
        "magic.py": 'from wars import (\n    focus,\n)\nTOPICS = ["wars"]',
        "broken.py": "import oaths.journal\nif",
        "env/pyvenv.cfg": "",
        "env/lib/other.py": "import parley.core",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert [line.split(": ")[0] for line in parley_remove.lines(tmp_path)] == [
        "broken.py:1",
        *(f"magic.py:{number}" for number in (1, 2, 3)),
        "menu.html:1",
        *(f"settings.py:{number}" for number in (4, 8, 10, 11, 12)),
    ]

"""Dead addresses, why a send failed, and every stored domain in ASCII."""

from typing import Any

from django.db import migrations, models


def as_mailed(address: str) -> str:
    """Django encoded a domain by IDNA 2003, so that is the mailbox that got the code."""
    name, at, domain = address.rpartition("@")
    try:
        mailed = name + at + domain.encode("idna").decode()
    except UnicodeError:
        return ""
    return mailed if len(mailed) <= 254 else ""


def encode_domains(apps: Any, schema_editor: Any) -> None:
    for row in apps.get_model("parley_commands", "Address").objects.all():
        if not (row.confirmed + row.pending).isascii():
            row.confirmed, row.pending = as_mailed(row.confirmed), as_mailed(row.pending)
            row.save()


class Migration(migrations.Migration):
    dependencies = [
        ("parley_commands", "0007_one_clock"),
    ]

    operations = [
        migrations.AddField(
            model_name="address",
            name="retired",
            field=models.CharField(blank=True, help_text="It is dead.", max_length=254),
        ),
        migrations.AddField(
            model_name="outgoing",
            name="fault",
            field=models.TextField(blank=True, help_text="Why the last try failed."),
        ),
        migrations.RunPython(encode_domains, migrations.RunPython.noop),
    ]

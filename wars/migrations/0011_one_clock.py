"""One side gets the move and a new wait, and each keeps its moves and the rest of its holiday."""

import datetime
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.utils import timezone

NO_TIME = datetime.timedelta()
LAPSING = ("end", "pause", "contract")


def forwards(apps: Any, schema_editor: Any) -> None:
    now, alias = timezone.now(), schema_editor.connection.alias
    stakes = apps.get_model("parley_wars", "Stake").objects.using(alias)
    for war in apps.get_model("parley_wars", "War").objects.using(alias).all():
        members, sides = list(war.members.order_by("pk")), list(war.sides.order_by("index"))
        seats = {member.pk: member for member in members}
        leaders = {*[*seats][:2], *(pk for s in sides for pk in (s.captain_id, s.deposed_id))}
        for member in members:
            member.trusted, member.led = member.playing, member.pk in leaders
            member.offers_left = None
        stakes.filter(turn__game=war).exclude(member__in=leaders - {None}).update(ally=True)
        for side in sides:
            _count(war, side, list(stakes.filter(turn__game=war, side=side.index).order_by("pk")))
            side.deposed_id = side.claimed_at and side.deposed_id
        if war.ended_at is None:
            _start_clock(war, sides, [seats[side.captain_id] for side in sides], now)
        for row in (*members, *sides, war):
            row.save()
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table with checks pending.


def _count(war: Any, side: Any, stakes: list[Any]) -> None:
    """Allies and tokens count differently from here on, so the chest is left as it stands."""
    extra = 2 * max(len(side.spenders) - 1, 0) - side.moves
    side.moves, side.cashed = sum(not s.points for s in stakes), sum(s.points for s in stakes)
    side.allies = list(dict.fromkeys(stake.member_id for stake in stakes if stake.ally))
    if war.terms.get("chest"):
        side.extra_moves = extra - (min(len(side.allies), 2) - side.moves)


def _start_clock(war: Any, sides: list[Any], captains: list[Any], now: datetime.datetime) -> None:
    seconds = war.terms.get("pace") or getattr(settings, "PARLEY_IDLE_SECONDS", 72 * 3600)
    wait = datetime.timedelta(seconds=seconds)
    war.offers.filter(matter__in=LAPSING).update(lapses_at=now + wait)
    if war.begun_at is None:
        war.paused_at, rival = None, captains[1]
        war.offers.filter(matter="pause").delete()
        if war.lapses_at and rival.holiday_until and rival.holiday_counted:
            war.lapses_at += max(rival.holiday_until - rival.holiday_counted, NO_TIME)
        return
    turn = war.turns.get(number=war.turn_number)
    war.mover = _mover(war, turn, sides, captains)
    war.paused_at = war.paused_at and now
    for side, captain in zip(sides, captains, strict=True):
        side.extra_time = max((captain.holiday_until or now) - now, NO_TIME)
        moving = side.index == war.mover
        captain.awaited_for, captain.awaited_since = ("move", now) if moving else ("", None)
        captain.remind_at = now + wait / 3 if moving else None
    if turn.held and turn.facts_pressed_by is None:  # The stand-in signs again, and that ends it.
        other, version = 1 - war.mover, war.versions["facts"]
        signature = {"member": captains[other], "side": other, "version": version, "at": now}
        war.offers.create(matter="facts", **signature)
    turn.facts_pressed_by = None
    turn.signatures = [int(side.signed_facts) for side in sides]
    turn.save()


def _mover(war: Any, turn: Any, sides: list[Any], captains: list[Any]) -> int:
    """The side that can pass the move on. If either could, the one that was awaited."""
    if war.phase in ("opening", "declared"):
        return int(turn.offense if war.phase == "opening" else 1 - turn.offense)
    if signed := war.offers.filter(matter__in=("ready", "facts")).first():
        return int(1 - signed.side)
    if turn.held:
        return next((side.index for side in sides if side.deposed_id), 0)
    awaited = [at for at, captain in enumerate(captains) if captain.awaited_since]
    if len(awaited) == 1:
        return awaited[0]
    return int(1 - (turn.offense if war.last_mover is None else war.last_mover))


class Migration(migrations.Migration):
    dependencies = [
        ("parley_wars", "0010_text_ids"),
    ]

    operations = [
        migrations.RenameField("fact", "signed", "recorded"),
        migrations.RenameField("member", "established", "trusted"),
        migrations.RenameField("turn", "denials", "refusals"),
        migrations.RenameField("turn", "denied", "refused"),
        migrations.AlterField(
            model_name="fact",
            name="recorded",
            field=models.BooleanField(
                default=False, help_text="Its turn is over, so it is public."
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="denied_token",
            field=models.ForeignKey(
                blank=True,
                help_text="This turn.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="parley_wars.token",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="led",
            field=models.BooleanField(
                default=False, help_text="They have been a captain, so are no ally."
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="trusted",
            field=models.BooleanField(
                default=False, help_text="They may claim the captain's seat."
            ),
        ),
        migrations.AddField(
            model_name="offer",
            name="lapses_at",
            field=models.DateTimeField(blank=True, db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="section",
            name="opened_with",
            field=models.PositiveIntegerField(
                default=0, help_text="How many lines of the facts its editor was given."
            ),
        ),
        migrations.AddField(
            model_name="side",
            name="allies",
            field=models.JSONField(
                blank=True, default=list, help_text="The members who spent as allies."
            ),
        ),
        migrations.AddField(
            model_name="side",
            name="cashed",
            field=models.PositiveIntegerField(default=0, help_text="Its points from tokens."),
        ),
        migrations.AddField(
            model_name="side",
            name="extra_moves",
            field=models.IntegerField(default=0, help_text="Its chest, beyond the terms."),
        ),
        migrations.AddField(
            model_name="side",
            name="extra_time",
            field=models.DurationField(
                default=datetime.timedelta, help_text="Its reserve, beyond the usual."
            ),
        ),
        migrations.AddField(
            model_name="side",
            name="overrun",
            field=models.DurationField(
                default=datetime.timedelta, help_text="What its reserve has paid for."
            ),
        ),
        migrations.AddField(
            model_name="stake",
            name="ally",
            field=models.BooleanField(
                default=False, help_text="Its member had never been a captain."
            ),
        ),
        migrations.AddField(
            model_name="turn",
            name="disputed",
            field=models.BooleanField(default=False, help_text="Its facts were never agreed."),
        ),
        migrations.AlterField(
            model_name="turn",
            name="refusals",
            field=models.PositiveIntegerField(
                default=0, help_text="Declarations denied or withdrawn."
            ),
        ),
        migrations.AlterField(
            model_name="turn",
            name="refused",
            field=models.JSONField(blank=True, default=dict, help_text="The last of those."),
        ),
        migrations.AddField(
            model_name="turn",
            name="signatures",
            field=models.JSONField(
                blank=True, default=list, help_text="Each side's, to its facts."
            ),
        ),
        migrations.AddField(
            model_name="war",
            name="drafted_by",
            field=models.JSONField(
                blank=True,
                default=dict,
                help_text="The side that last changed each term and section.",
            ),
        ),
        migrations.AddField(
            model_name="war",
            name="mover",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="The side that has the move. Its captain's seat says since when.",
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="holiday_until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="member",
            name="offers_left",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="Cash-outs left in this opening, once one is denied.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="claimed_at",
            field=models.DateTimeField(blank=True, help_text="If it has a stand-in.", null=True),
        ),
        migrations.AlterField(
            model_name="side",
            name="moves",
            field=models.PositiveIntegerField(default=0, help_text="The acts that it has made."),
        ),
        migrations.AlterField(
            model_name="war",
            name="disputed_at",
            field=models.DateTimeField(
                blank=True,
                db_index=True,
                help_text="When this turn's refusals allowed a press.",
                null=True,
            ),
        ),
        migrations.RunPython(forwards, migrations.RunPython.noop),
        migrations.RemoveField("member", "holiday_counted"),
        migrations.RemoveField("member", "waited"),
        migrations.RemoveField("side", "seated_at"),
        migrations.RemoveField("side", "signed_facts"),
        migrations.RemoveField("side", "spared_at"),
        migrations.RemoveField("side", "spenders"),
        migrations.RemoveField("side", "withdrawals"),
        migrations.RemoveField("turn", "ahead"),
        migrations.RemoveField("turn", "held"),
        migrations.RemoveField("turn", "settled_at"),
        migrations.RemoveField("war", "clocks_before"),
        migrations.RemoveField("war", "last_mover"),
    ]

"""Playing the scripts with texts of one shape and a full roster, and keeping every position."""

import itertools
from functools import partial
from unittest import mock

from django.apps import apps
from django.db.models import Max, Q
from django.test import override_settings

from oaths import conf as story_conf
from oaths.rules import dealing
from parley.commands.output import notices
from parley.core.record import journal
from tests.reliability import positions

from .inputs import Typed
from .scripts import SCRIPTS

_real_deal = dealing.deal


def _deal(owners, **how):
    """The scripts' players get the cards that they go on to bid, and the others a real deal."""
    others = {aspect: place for aspect, place in owners.items() if place > 3}
    dealt = _real_deal(others, **how) if len(set(others.values())) > 1 else {}
    return {**dealt, **positions._deal(owners)}


def moments():
    """Each as (script, step). A position is kept before every step, and after the last."""
    return [(at, step) for at, (_, steps) in enumerate(SCRIPTS) for step in range(len(steps) + 1)]


def ends(moment):
    """The last moment of each script about the same kind of game."""
    noun = SCRIPTS[moment[0]][0]
    return [(at, len(steps)) for at, (of, steps) in enumerate(SCRIPTS) if of == noun]


def crowds(extras, members):
    """A game has as many watchers as a war has members, less one place that is left free."""
    joining = members - len(positions.WARRIORS)
    return {
        "Members": extras[:joining],
        "Players": extras[: min(members, story_conf.MAX_PLAYERS()) - len(positions.SWORN)],
        "Watchers": extras[joining : joining + members - 1],
    }


def build(stage, rosters, give):
    """The positions by moment. `give(input, moment, position)` must leave the input made."""
    world = {}
    with (
        mock.patch.object(dealing, "deal", _deal),
        override_settings(PARLEY_RESOLVER=f"{positions.__name__}.fixed_roll"),
    ):
        for script, (noun, steps) in enumerate(SCRIPTS):
            stage.go(stage.empty)
            for step, (who, line) in enumerate([*steps, ("~", "0")]):
                moment = script, step
                world[moment] = here = stage.save(_numbers(noun))
                if who == "~":
                    stage.clock.advance(hours=int(line))
                elif who in rosters:
                    _crowd_in(rosters[who], line, partial(give, moment=None, position=here))
                else:
                    give(Typed(who, line), moment, here)
    return world


def _crowd_in(names, line, give):
    """Nobody is told, which would take most of the search's time."""
    with mock.patch.object(notices, "tell"):
        for name, captain in zip(names, itertools.cycle(("Tomas", "Mira"))):
            if "{captain}" in line:  # A side's last places are kept for the invited.
                give(Typed(captain, f"+war/invite {name}"))
            give(Typed(name, line.replace("{name}", name).replace("{captain}", captain)))


def _numbers(noun):
    def top(label, *only, column="pk"):
        rows = apps.get_model(label).objects.filter(*only)
        return rows.aggregate(top=Max(column, default=1))["top"]

    app = {"war": "parley_wars", "story": "parley_oaths"}[noun]
    return {
        "n": top(f"{app}.{noun}"),
        "entry": top(f"{app}.Entry", Q(kind=journal.POSED)),
        "token": top("parley_wars.Token"),
        "consequence": top("parley_wars.Consequence"),
        "note": top("parley_oaths.Note", column="number"),
        "code": apps.get_model("parley_commands.Address").objects.aggregate(c=Max("code"))["c"],
    }

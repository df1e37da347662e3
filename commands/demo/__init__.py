"""Sample games, played through the services by a cast that has seats but no characters."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from types import ModuleType

from django.db import transaction
from django.test import override_settings

from oaths.models import Story
from oaths.rules import dealing as story_dice
from parley.core.settings.checks import declared
from wars import dice as war_dice
from wars.models import War

from . import regency, sample_wars

#: The prose answers the dice and the deal, so each game has its seed.
GAMES = (
    (War, sample_wars.BRIDGE_TITLE, sample_wars.bridge, war_dice, 2),
    (War, sample_wars.PEPPER_TITLE, sample_wars.pepper, war_dice, 14),
    (Story, regency.TITLE, regency.play, story_dice, 1),
)


def load() -> list[str]:
    """Play each sample game that is missing, under the default rules. Returns their names."""
    defaults = {name: setting.default for name, setting in declared().items()}
    played = []
    with override_settings(**defaults), transaction.atomic():
        for model, title, play, dice, seed in GAMES:
            if not model.objects.filter(title=title, sample=True).exists():
                with _seeded(dice, seed):
                    played.append(f"{model.__name__} {play()}, {title}")
    return played


@contextmanager
def _seeded(dice: ModuleType, seed: int) -> Iterator[None]:
    usual = dice.source
    vars(dice)["source"] = Random(seed)
    try:
        yield
    finally:
        vars(dice)["source"] = usual

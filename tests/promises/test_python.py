"""What a host's code imports, calls and is handed."""

import dataclasses
import inspect
from datetime import datetime
from pkgutil import resolve_name

import pytest

import oaths.journal
import wars.journal
from parley.commands.verbs import Refusal
from wars import focus
from wars.hooks import Abilities, Asset, Attempt, Captain, Loadout, Risk

from .comparing import assert_none
from .games import CONTRACT, DEAL, SWORN, WARRIORS, Players, even


@pytest.fixture
def news():
    """All that either game's signal has sent."""
    heard = []

    def hear(news, **kwargs):
        heard.append(news)

    signals = (wars.journal.moved, oaths.journal.moved)
    for signal in signals:
        signal.connect(hear)
    yield heard
    for signal in signals:
        signal.disconnect(hear)


def import_fault(path):
    try:
        resolve_name(path)
    except (ImportError, AttributeError) as error:
        return f"{path} can't be imported: {error}"
    return None


def takes_the_same_calls(old, new):
    """Parameters may be added, if they have defaults and move no other."""
    unnamed = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.VAR_POSITIONAL)
    left = list(new.parameters.values())
    for was in old.parameters.values():
        keyword = was.kind is was.KEYWORD_ONLY
        now = new.parameters.get(was.name) if keyword else next(iter(left), None)
        if now not in left or now.kind not in (was.kind, was.POSITIONAL_OR_KEYWORD):
            return False
        if was.kind is was.VAR_POSITIONAL and now.kind is not was.kind:
            return False
        if was.kind not in unnamed and now.name != was.name:
            return False
        if was.default is not was.empty and now.default != was.default:
            return False
        left.remove(now)
    return all(each.default is not each.empty or "VAR" in each.kind.name for each in left)


def test_every_public_name_and_stored_path_can_be_imported(pins):
    assert_none(filter(None, map(import_fault, [*pins["imports"], *pins["signatures"]])))


def test_every_signature_takes_the_same_calls(pins):
    assert_none(
        f"{path} took ({parameters}), and now takes {now}"
        for path, parameters in pins["signatures"].items()
        if not takes_the_same_calls(
            inspect.signature(eval(f"lambda {parameters}: None")),
            now := inspect.signature(resolve_name(path)),
        )
    )


def test_every_dataclass_keeps_its_fields(pins):
    assert_none(
        f"{path} has no field {name}"
        for path, names in pins["dataclasses"].items()
        for name in set(names) - {field.name for field in dataclasses.fields(resolve_name(path))}
    )


def test_every_enum_keeps_its_members_which_equal_their_values(pins):
    assert_none(
        f"{path}.{value.upper()} is not {value!r}"
        for path, values in pins["enums"].items()
        for value in values
        if getattr(resolve_name(path), value.upper(), None) != value
    )


def test_news_and_its_events_keep_their_fields(pins, news, cast):
    Players(cast, *WARRIORS, *SWORN).play(CONTRACT + DEAL)
    events = [event for each in news for event in each.events]
    assert_none(
        f"{what} has no {name}"
        for what, found in {"news": news, "event": events}.items()
        for name in pins["fields"][what]
        if not all(hasattr(each, name) for each in found)
    )
    assert {(each.game, each.number, each.title, each.practice) for each in news} == {
        ("war", 1, "The Salt Road", False),
        ("story", 1, "The Succession", False),
    }
    assert (news[0].visible, news[-1].visible) == (False, True)


def test_an_event_says_what_happened_and_whom_it_reaches(news, cast):
    players = Players(cast, *SWORN)
    players.play(f"{DEAL} Bram> +conflict/object Ilse = Not hers.\n Ilse> +bid 2 Fleet")
    events = {event.kind: event for each in news for event in each.events}
    objected, bid = events["objected"], events["bid"]
    assert (objected.by, objected.text, objected.chapter) == ("Bram", "Not hers.", 1)
    assert "Bram" in objected.summary
    assert isinstance(objected.at, datetime)
    assert (objected.public, bid.public) == (True, False)
    reached = [name for name, player in players.items() if bid.reaches(player.character.id)]
    assert reached == ["Ilse"]


def test_focus_returns_the_balance_or_refuses(cast):
    character = cast("Mira").character
    assert focus.balance(character) == 10
    assert focus.grant(character, 5, reason="A gift") == 15
    assert focus.spend(character, 6, reason="A ward") == 9
    assert focus.Refusal is Refusal
    with pytest.raises(Refusal, match="Focus"):
        focus.spend(character, 10, reason="Another")


def test_a_hosts_roll_is_handed_the_hosts_sheet(host, settings, cast):
    knife, luck, attempts = Asset("Knife", bonus=2), Asset("Luck"), []
    abilities = Abilities({"Might": 7}, gifts=[luck], items=[knife])

    def roll(attempt, random):
        attempts.append((attempt, random.randint(4, 4)))
        return even(attempt, random)

    settings.PARLEY_SHEET = host(lambda character: abilities)
    settings.PARLEY_RESOLVER = host(roll)
    players = Players(cast, *WARRIORS)
    transcript = players.play(f"""{CONTRACT}
        Mira> +war/medrisk using might and knife with luck = Storm the ford.
        Tomas> +war/ok Mira
    """)
    assert attempts, transcript
    attempt, drawn = attempts[-1]
    assert isinstance(attempt, Attempt)
    assert (attempt.risk, attempt.edge, drawn) == (Risk.MED, 5, 4)
    assert attempt.loadout == Loadout("Might", 7, item=knife, gift=luck)
    for captain, player in zip((attempt.offense, attempt.defense), players.values(), strict=True):
        assert isinstance(captain, Captain)
        assert (captain.character, captain.abilities.stats) == (player.character, {"Might": 7})

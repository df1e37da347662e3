"""What there is to choose from in a war's forms, as it stands for one member."""

from collections.abc import Mapping

from parley.core import words
from parley.core.steps import BaseMove
from wars import conf, reads
from wars.reads import Status, token_titles
from wars.rules import fact_words
from wars.rules.moves import Move
from wars.rules.roll import Odds
from wars.rules.sheet import Abilities

from ...panel.forms import Choice, Choices
from ...panel.steps import Place
from .forms import attack_verb


def choices(place: Place, move: BaseMove, values: Mapping[str, str]) -> Choices:
    view: Status = place.view
    if view.me is None:
        return {}
    match move:
        case Move.DECLARE | Move.DECLARE_AHEAD:
            return _attack(place, values)
        case Move.CASH_OUT:
            return {"token": _tokens(place, least=conf.FOCUS_PER_POINT())}
        case Move.PROVE:
            abilities = reads.forecast(place.viewer.actor, "", view).abilities
            assets = [Choice(a.name, a.name, a.text) for a in (*abilities.gifts, *abilities.items)]
            return {"what": [*assets, *_tokens(place, least=0)]}
        case Move.STRIKE | Move.NULLIFY:
            return {"fact": _facts(view, view.me.side, view.me.facts, any_side=move is Move.STRIKE)}
        case Move.INFLICT:
            among = (
                dict(view.turn.exposed[1 - view.me.side]) if view.turn and view.turn.exposed else {}
            )
        case _:
            own = view.sides[view.me.side].members
            among = {each.who: each.name for each in own if each.who != view.me.who}
    return {"player": [Choice(view.handle(who), name) for who, name in among.items()]}


def odds_in_words(odds: Odds) -> str:
    return (
        f"Succeeds {odds.success:.0%} of the time. "
        f"Points: {odds.offense_score + odds.direct_points:.1f} to you, "
        f"{odds.defense_score:.1f} to them. "
        f"Facts: {odds.offense_facts:.1f} to you, {odds.defense_facts:.1f} to them."
    )


def loadout_choices(abilities: Abilities) -> Choices:
    return {
        "stat": [Choice(name.lower(), f"{name} {n}") for name, n in abilities.stats.items()],
        "item": [Choice(each.name, f"{each.name} ({each.bonus:+})") for each in abilities.items],
        "gift": [Choice(each.name, f"{each.name} ({each.bonus:+})") for each in abilities.gifts],
    }


def _attack(place: Place, values: Mapping[str, str]) -> Choices:
    parts = (("stat", ""), ("item", " and "), ("gift", " with "))
    using = "".join(joiner + values[name] for name, joiner in parts if values.get(name))
    forecast = reads.forecast(place.viewer.actor, using if values.get("stat") else "", place.view)
    return {
        **loadout_choices(forecast.abilities),
        "risk": [
            Choice(attack_verb(risk, place.number), risk.word.capitalize(), odds_in_words(odds))
            for risk, odds in forecast.odds.items()
        ],
    }


def worth(focus: int) -> str:
    return f"{focus} Focus, for up to {words.count(focus // conf.FOCUS_PER_POINT(), 'point')}"


def _tokens(place: Place, *, least: int) -> list[Choice]:
    usable = token_titles.held(place.viewer.actor, war=place.number)
    return [
        Choice(str(token.number), token.title, worth(token.focus))
        for token in reads.tokens(place.viewer.actor)
        if token.number in usable and token.focus >= least
    ]


def _facts(view: Status, side: int, drafted: str, *, any_side: bool) -> list[Choice]:
    """A fact is known by its words, since its number moves when an earlier one is struck."""
    if view.turn is None:
        return []
    attacking = view.turn.offense == side
    return [
        Choice(
            str(fact.number), f"{fact.number}. {lead}", fact.text, f"{fact.attacking} {fact.text}"
        )
        for fact, lead, cancelled_by in fact_words.each(drafted, view.labels(view.turn.offense))
        if any_side or not (cancelled_by or fact.attacking == attacking)
    ]

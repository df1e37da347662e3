"""The form of each step of a war: its fields, their choices, and what is asked first."""

from collections.abc import Callable, Mapping, Sequence

from parley.core import words
from parley.core.games.terms import Terms
from parley.core.settings.renaming import renamed
from parley.core.steps import BaseMove, Step
from wars import conf, reads
from wars.reads import Status, sheets
from wars.rules import fact_words
from wars.rules.counters import Bucket
from wars.rules.moves import Move
from wars.rules.roll import Odds
from wars.rules.sheet import Abilities
from wars.rules.terms import TERMS

from ...output import spelling
from ...panel import forms, shared_pages
from ...panel.forms import VERB, Choice, Choices, Control, Field, Footing, afterword, usual_fields
from ...panel.steps import GameInView

WARNINGS: dict[BaseMove, str] = {
    Move.REJECT: "The challenge is turned down, and this war is over.",
    Move.ABANDON: "This war is dropped, with all that has been drafted for it.",
    Move.END: "If both captains say so, the war ends for good at the score as it stands.",
    Move.END_ALONE: "The war ends now, for good, at the settled score.",
    Move.FORFEIT: "The war ends now, for good, as a win for your side.",
    Move.CONCEDE: "The other side wins the war, for good, whatever the score.",
    Move.PRESS: "Play goes on without the other captain's agreement. That can't be undone.",
    Move.LEAVE: "You give up your place on the side. Coming back may take the captain's leave.",
    Move.DISMISS: "They are put off your side, and can come back only if you invite them.",
    Move.HAND_OVER: "They become captain, and only they can hand the seat back.",
    Move.CLAIM: "You become captain, and the seat goes back only if you hand it over.",
    Move.PROVE: "Everyone in the war is shown it, and that can't be undone.",
    Move.RESOLVE: "The consequence comes off your sheet for good.",
    Move.STRIKE: "The fact is taken out, with any cancellation of it.",
    Move.INVEST: "Focus that goes into a token can't be taken out again.",
    Move.GIVE: "The token and its Focus become theirs.",
    Move.DESTROY: "The token is gone for good, with any Focus on it.",
    Move.DROP: "It comes off your sheet, and its description is lost.",
    **shared_pages.warnings(Move),
}

_PICKED = {
    "token": "You hold no token with enough Focus for a point. Write and fill one under Sheet.",
    "fact": "No fact is open to this just now.",
    "player": "There is nobody to choose just now.",
    "what": "You have no gift, item or token. Add one under Sheet.",
}


_INTO = (Bucket.YOURSCORE, Bucket.YOURFACTS, Bucket.THEIRFACTS)
_OF_A_TURN = {Move.CASH_OUT, Move.DECLARE, Move.DECLARE_AHEAD, Move.DENY, Move.ACT, Move.PRESS}
_OF_A_TURN |= {Move.NAME_FACT, Move.INFLICT, Move.NULLIFY, Move.STRIKE}


def footing(move: BaseMove, view: Status) -> Footing:
    if move is Move.SET_TERMS:
        return Footing(beneath=[*map(proposed_terms(view).get, TERMS.terms)])
    return Footing(f"turn {view.turn.number}" if view.turn and move in _OF_A_TURN else "")


def proposed_terms(view: Status) -> Terms:
    drafted = view.me.contract.drafted_terms if view.me and view.me.contract else None
    return view.terms if drafted is None else drafted


def fields(step: Step, view: Status | None) -> Sequence[Field]:
    if step.move is Move.SET_TERMS and step.asks and view:
        return [*forms.term_fields([*TERMS.terms.values()], proposed_terms(view))]
    if step.move is Move.NAME and view and view.me:
        name = Field("name", "Its name", optional=True, before="= ", empty="none", escaped=True)
        return [name.but(value=view.sides[view.me.side].title)]
    if step.move in (Move.DECLARE, Move.DECLARE_AHEAD) and view:
        return _attack(step, view.number)
    if "section" in step.given:
        return []  # It has a text box of its own.
    return _OWN.get(step.move, _usual)(step)


def _usual(step: Step) -> list[Field]:
    return [
        each.but(control=Control.CHOICE, lacking=_PICKED[each.name])
        if each.name in _PICKED and each.control is not Control.CHARACTER
        else each
        for each in usual_fields(step)
    ]


def attack_verb(risk: str, number: int) -> str:
    return renamed(spelling.pinned(Step(Move.DECLARE, risk=risk), number).partition(" ")[0])


def _loadout(using: str) -> list[Field]:
    rest, _, gift = using.partition(" with ")
    stat, _, item = rest.partition(" and ")
    choice = Field("stat", "Stat", Control.CHOICE, value=stat, fills="using")
    asset = choice.but(optional=True, lacking="")
    return [
        choice,
        asset.but(name="item", label="Item", value=item, before=" and "),
        asset.but(name="gift", label="Gift", value=gift, before=" with "),
    ]


def _attack(step: Step, number: int) -> list[Field]:
    verb = attack_verb(step.given["risk"], number)
    risk = Field("risk", "Risk", Control.CHOICE, value=verb, fills=VERB, hint=_ODDS)
    return [*_loadout(step.given.get("using", "")), risk, *_STAKES]


_PART = Field("intent", "What do you try?", Control.PROSE, fills="text")
_STAKES = (
    _PART,
    _PART.but(name="success", label="What happens if it works?", before="%rSuccess: "),
    _PART.but(name="failure", label="What happens if it doesn't?", before="%rFailure: "),
)
_RIVAL = Field("rival", "Whom do you challenge?", Control.CHOICE, lacking="Nobody else is here.")
_ODDS = "These are the odds and averages of the roll, before anyone spends Focus."


def _stats(step: Step) -> list[Field]:
    """The step gives the stats as they stand, as `current`."""
    hint = (
        f"Each is from {conf.STAT_MIN()} to {conf.STAT_MAX()}, "
        f"and together they make {conf.STAT_TOTAL()} at most."
    )
    return [
        Field(
            stat.lower(),
            stat,
            Control.NUMBER,
            hint=hint if at == 0 else "",
            value=str(value),
            fills="stats",
            before=f"{' ' if at else ''}{stat.lower()}=",
            only_changed=True,
        )
        for at, (stat, value) in enumerate(step.given.get("current", ()))
    ] or usual_fields(step)


def _act(step: Step) -> list[Field]:
    buckets = [Choice(each.value, each.word.capitalize()) for each in _INTO]
    into = Field("into", "Where the counter goes", Control.CHOICE, choices=buckets)
    return [into.but(value=step.given["into"].value), *usual_fields(step)]


def _challenge(step: Step) -> list[Field]:
    whom = [each.but(label="Whom do you challenge?") for each in usual_fields(step)]
    title = Field("title", "The war's title", optional=True, before=" = ", escaped=True)
    return [*whom, title]


def _consequence(step: Step) -> list[Field]:
    whom, text = _usual(Step(Move.INFLICT))
    return [whom.but(label="On whom?", value=step.given.get("player", "")), text]


_TOKEN = "A preparation that you put on record, such as hired barges. Its words never change."
_OWN: dict[BaseMove, Callable[[Step], list[Field]]] = {
    Move.BEGIN: _challenge,
    Move.SET_STATS: _stats,
    Move.INFLICT: _consequence,
    Move.DENY: lambda _: [afterword("Why?")],
    Move.STRIKE: lambda step: [*_usual(step), afterword("Why?")],
    Move.ACT: _act,
    Move.CASH_OUT: lambda step: [
        each.but(value=str(step.given.get("token", ""))) for each in _usual(Step(Move.CASH_OUT))
    ],
    Move.PROVE: lambda step: [each.but(label="Which?") for each in _usual(step)],
    Move.WRITE_TOKEN: lambda _: [
        Field("title", "Title", hint=_TOKEN, escaped=True),
        afterword("Its text"),
    ],
    Move.SCENE: forms.scene_fields,
    Move.FIX: forms.fix_fields,
    Move.CONTEST: lambda _: [_RIVAL, *_loadout(""), *_STAKES],
    Move.TAKE_UP: lambda step: _loadout(step.given["stat"]),
    Move.DECLINE: lambda _: [afterword("Why?")],
}


def choices(place: GameInView, move: BaseMove, values: Mapping[str, str]) -> Choices:
    view: Status = place.view
    if view.me is None:
        return {}
    match move:
        case Move.DECLARE | Move.DECLARE_AHEAD:
            return _attack_choices(place, values)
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


def _attack_choices(place: GameInView, values: Mapping[str, str]) -> Choices:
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


def _tokens(place: GameInView, *, least: int) -> list[Choice]:
    usable = sheets.held(place.viewer.actor, war=place.number)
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

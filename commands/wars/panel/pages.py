"""The pages of one war, and the lobby's list of rivals and wars."""

from collections.abc import Iterator
from itertools import starmap

from parley.core import words
from parley.core.steps import BaseMove, Step
from wars import reads
from wars.reads import Status
from wars.reads.advice import signing
from wars.rules.handshakes import OfferKind
from wars.rules.moves import Move, Phase

from ...output.adapter import Viewer
from ...panel import shared_pages
from ...panel.pages import Item, Page, Section
from ...panel.shared_pages import others
from ...panel.steps import GameInView
from .. import screens
from .card import SET_UP, allowed, drafting, full_captain
from .forms import odds_in_words

SHOWN_ON: dict[BaseMove, str] = {
    **dict.fromkeys((Move.SHOW, Move.VIEW, Move.CONTRACT, Move.TERMS), "overview"),
    **dict.fromkeys((Move.SHEET, Move.TOKENS, Move.TOKEN, Move.CONSEQUENCES), "sheet"),
    Move.LIST: "lobby",
    Move.LOG: "record",
    Move.WHO: "members",
    Move.ODDS: "odds",
}


def lobby(viewer: Viewer, search: str) -> Iterator[Section]:
    challenges: dict[str, list[Step]] = {}
    for each in others(viewer, search):
        step = Step(Move.BEGIN, f"Challenge {each.label}", captain=each.value)
        challenges.setdefault("Online now" if each.about else "Offline", []).append(step)
    rivals = [Item(title, steps=steps) for title, steps in challenges.items()]
    about = "Two sides sign a contract, then take turns to attack."
    yield Section("Start a war", about, rivals, [Step(Move.BEGIN), Step(Move.PRACTICE)])
    wars = [
        Item(
            war.title,
            aside=f"War {war.number}, {war.turn_name}: {war.score_line}",
            steps=[Step(Move.VIEW, "Look, join or watch", number=war.number)],
        )
        for war in reads.listing(search=search, ended=False).games
        if war.joinable
    ]
    yield Section("Wars under way", "" if wars else "There are none to join.", wars)
    own = reads.listing(search=search, ended=True, viewer=viewer.actor, own_only=True)
    yield shared_pages.ended("Your finished wars", own.games, Move.VIEW, "War")


def overview(place: GameInView) -> Page:
    view: Status = place.view
    contract = reads.contract(view.number, place.viewer.actor)
    parts = [*starmap(Item, screens.contract_parts(view, contract))]
    result = f" {view.result.sentence}" if view.result else ""
    turn = view.turn
    now = [Item("The attack", turn.statement)] if turn and turn.statement else []
    now += [Item("The facts so far", view.drafted_facts)] if view.drafted_facts else []
    return Page(
        "The contract" if view.me else "The war",
        [
            Section(screens.stage(view), f"{view.score_line}.{result}" if view.begun else "", now),
            Section("The contract", items=parts, steps=drafting(view)),
            *_for_an_outsider(place),
        ],
        linked=shared_pages.on_the_website(place),
    )


def _for_an_outsider(place: GameInView) -> Iterator[Section]:
    if place.view.me is None:
        if place.view.joinable:
            yield Section("", "Joining fixes your sheet until the war ends.", steps=[SET_UP])
        yield shared_pages.standing(place)


def members(place: GameInView) -> Page:
    return Page("The sides", [_side(place.view, at) for at in (0, 1)])


def _side(view: Status, at: int) -> Section:
    side, me = view.sides[at], view.me
    own = me is not None and me.side == at
    leads = own and full_captain(view) and not view.practice

    asking = {caller.who for caller in me.callers if caller.asking} if me else set()

    def about(who: int) -> list[Step]:
        moves = {Move.HAND_OVER: "Make captain", Move.DISMISS: "Dismiss"}
        if all(who != person.who for person in side.members):
            moves = {
                **({Move.INVITE: "Let in"} if who in asking else {}),
                Move.DISMISS: "Turn away",
            }
        name = view.handle(who)
        steps = (Step(move, label, about=name, player=name) for move, label in moves.items())
        return allowed(view, *steps) if leads and who != side.captain.who else []

    items = [Item(name, "", said, about(who)) for who, name, said in screens.roster(view, at)]
    steps = [Step(Move.INVITE), Step(Move.NAME)] if leads else []
    if me and not (own or me.captain):
        captain = view.handle(side.captain.who)
        steps.append(Step(Move.JOIN, "Change to this side", number=view.number, side=captain))
    return Section(
        side.label,
        words.count(side.score, "point") if view.begun else "",
        items,
        allowed(view, *steps),
    )


def odds(place: GameInView) -> Page:
    forecast = reads.forecast(place.viewer.actor, "", place.view)
    risks = [
        Item(f"{risk.word.capitalize()} risk", aside=odds_in_words(each))
        for risk, each in forecast.odds.items()
    ]
    note = f"On average, using {forecast.loadout}, and before anyone spends Focus."
    return Page("The three risks", [Section("", note, risks)])


def record(place: GameInView) -> Page:
    return shared_pages.record(place, leads=bool(place.view.me and place.view.me.captain))


def talk(place: GameInView) -> Page:
    view: Status = place.view
    team = view.me is not None and len(view.sides[view.me.side].members) > 1
    return shared_pages.talk(
        place, *([Step(Move.TEAM)] if team else []), *allowed(view, Step(Move.PROVE))
    )


def options(place: GameInView) -> Page:
    view: Status = place.view
    me, waiting, leaving = view.me, [], []
    if me and view.phase is not Phase.ENDED and not view.practice:
        waiting += [Step(Move.NUDGE)] if me.may_nudge else []
        if me.captain:
            waiting += [Step(Move.RESUME)] if view.paused else _to_offer(view, OfferKind.PAUSE)
            leaving += _to_offer(view, OfferKind.END)
        full = full_captain(view)
        leaving += [Step(Move.CONCEDE), Step(Move.ABANDON)] if full else [Step(Move.LEAVE)]
    return shared_pages.options(
        place, waiting=allowed(view, *waiting), leaving=allowed(view, *leaving)
    )


def _to_offer(view: Status, kind: OfferKind) -> list[Step]:
    """One that stands already is on the card, to answer or to withdraw."""
    return [] if view.offer(kind) else [signing(view, kind)]


PAGES = {each.__name__: each for each in (overview, members, odds, record, talk, options)}

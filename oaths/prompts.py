"""What one player may do now, as commands to type. Prompts are secret: they reflect the purse."""

from collections.abc import Iterator
from dataclasses import dataclass

from . import conf
from .models import Seat
from .moves import Move, Option
from .rules import cards, wording
from .rules.terms import OathKind, Phase
from .table import StoryTable


@dataclass(frozen=True)
class Prompt:
    """`command` has `...` where prose goes. `owed` means that others are waiting for it.

    `why` follows "You may", and is empty for the moves that are always there between conflicts.
    """

    command: str
    why: str
    owed: bool = False


def prompts(table: StoryTable, seat: Seat | None) -> list[Prompt]:
    """The most pressing first."""
    if seat is None or not seat.playing:
        return list(_outsider(table))
    if table.game.phase == Phase.GATHERING:
        return [*_gathering(table, seat), *_hosting(table, seat)]
    if table.game.phase == Phase.ENDED:
        return [*_claims(table, seat), *_epilogue(table, seat)]
    allowed = [option for option in table.options(seat) if not option.bar]
    moves = [prompt for option in allowed for prompt in _spell(option, allowed)]
    return [
        *(prompt for prompt in moves if prompt.owed),
        *_skips(table, seat),
        *(prompt for prompt in moves if not prompt.owed),
        *_claims(table, seat),
        *_free(table, seat),
        *_hosting(table, seat),
    ]


def steps(table: StoryTable, seat: Seat | None) -> list[str]:
    return [prompt.command for prompt in prompts(table, seat)[:3]] or [table.command]


def _outsider(table: StoryTable) -> Iterator[Prompt]:
    if table.game.phase == Phase.GATHERING:
        yield Prompt(f"+story/join {table.number}", "take a seat")


def _gathering(table: StoryTable, seat: Seat) -> Iterator[Prompt]:
    handles = table.handles()
    others = [handles[other.pk] for other in table.players if other != seat]
    for kind in table.unsworn(seat):
        if kind is OathKind.PLAIN:
            yield Prompt(
                "+oath/swear <aspect> = ...",
                "swear an Oath, naming the Aspect (the resource) that it draws on",
                owed=True,
            )
        elif kind is OathKind.PERSONAL:
            why = "swear a Personal Oath, naming the Aspect (the resource) that it draws on"
            yield Prompt("+oath/personal <aspect> = ...", why, owed=True)
        elif others:
            aimed = table.targeted(seat)
            command = f"+oath/targeted {aimed.aspect if aimed else '<aspect>'} at <player> = ..."
            yield Prompt(command, "swear a Targeted Oath against another player", owed=True)
    if table.awaited().get(seat) == "start":
        yield Prompt("+story/start", "deal the cards", owed=True)
    if not table.second and 0 < len(table.sworn(seat)) < conf.MOST_OATHS():
        yield Prompt("+oath/swear <aspect> = ...", "swear another Oath")


def _hosting(table: StoryTable, seat: Seat) -> Iterator[Prompt]:
    if seat.host:
        for other in table.players:
            if other.gone and not table.holding_up(other):
                yield Prompt(f"+story/unseat {table.handles()[other.pk]}", "clear an empty seat")
    elif table.host is None or table.host.absent or table.idle(table.host):
        yield Prompt("+story/claim", "take over from the absent host")


def _epilogue(table: StoryTable, seat: Seat) -> Iterator[Prompt]:
    if table.game.begun_at and not seat.epilogue:
        yield Prompt("+story/epilogue ...", "say what becomes of your character")


def _skips(table: StoryTable, seat: Seat) -> Iterator[Prompt]:
    for other in table.players:
        if table.overdue(other) and table.may_skip(seat, other):
            yield Prompt(f"+story/skip {table.handles()[other.pk]}", f"go on without {other.name}")


def _claims(table: StoryTable, seat: Seat) -> Iterator[Prompt]:
    for oath in table.claimable(seat):
        if oath.seat == seat:
            yield Prompt(f"+oath/fulfill {oath.aspect} = ...", f"fulfil your Oath of {oath.aspect}")
        else:
            why = f"fulfil your Targeted Oath by rewriting {oath.seat.name}'s Oath of {oath.aspect}"
            yield Prompt(f"+oath/leverage {oath.aspect} = ...", why)


def _free(table: StoryTable, seat: Seat) -> Iterator[Prompt]:
    aimed = table.targeted(seat)
    if aimed and aimed.aimless:
        yield Prompt("+oath/retarget <player>", "aim your Targeted Oath at someone new")
    if seat.held_by:
        return
    if not table.game.ending:
        yield from _openings(table, seat)
    if seat.may_note:
        yield Prompt("+conflict/note ...", f"post a note on conflict {seat.may_note}")


def _openings(table: StoryTable, seat: Seat) -> Iterator[Prompt]:
    """One objection, to whoever has a claim standing or has waited longest for a scene."""
    open_to = [other for other, bar in table.opponents(seat).items() if not bar]
    if not open_to:
        return
    best = min(open_to, key=lambda other: (other.away, not other.claim, other.last_scene))
    yield Prompt(f"+conflict/object {table.handles()[best.pk]} = ...", "")
    if not seat.claim and table.contender(seat).can_initiate:
        yield Prompt("+conflict/assert ...", "")


def _spell(option: Option, allowed: list[Option]) -> list[Prompt]:
    spelled = _spell_debt(option, allowed) if option.debt else _spell_step(option)
    if option.move is Move.WITHDRAW and option.scene.stranded(option.side):
        why = "withdraw, as you hold no card of your own to bid"
        return [Prompt("+conflict/withdraw", why, owed=True)]
    return [Prompt(command, why, option.owed) for command, why in spelled]


def _spell_step(option: Option) -> list[tuple[str, str]]:
    scene, side = option.scene, option.side
    other = scene.other(side)
    match option.move:
        case Move.BID:
            return _spell_bid(option)
        case Move.PEEK:
            why = "agree to peek at the spoils" if other.asked_peek else "ask to peek at the spoils"
            return [("+conflict/peek", why)]
        case Move.WITHDRAW:
            return [("+conflict/withdraw", "yield the point")]
        case Move.DESCRIBE:
            return [("+conflict/describe ...", "reveal your bid by saying how its cards help")]
        case Move.CHOOSE:
            return [
                ("+conflict/choose win", "win with no spoils"),
                ("+conflict/choose spoils", f"take the spoils and let {other.seat.name} win"),
            ]
        case Move.CONCLUDE:
            why = "tell the outcome" if side.won else "tell how a third force thwarts you both"
            return [("+conflict/conclude ...", why)]
        case _:
            keeps = [
                (f"+conflict/keep {aspect}", "take back one card of your bid")
                for aspect, _ in cards.ordered(side.bid)
            ]
            return [*keeps, ("+conflict/keep none", "hand it all over")]


def _spell_bid(option: Option) -> list[tuple[str, str]]:
    scene, side = option.scene, option.side
    if side.sealed:
        return [("+bid <cards>", "change your bid")]
    own = scene.own(side)
    held = [aspect for aspect, _ in cards.ordered(scene.biddable(side))]
    held.sort(key=lambda aspect: aspect not in own)
    if side.initiator:
        return [(f"+bid 1 {held[0]}", "bid cards from your +purse, at least one of them your own")]
    some = [(f"+bid 1 {aspect}", "bid any cards from your +purse") for aspect in held[:1]]
    return [*some, ("+bid none", "bid none")]


def _spell_debt(option: Option, allowed: list[Option]) -> list[tuple[str, str]]:
    debt = option.debt
    assert debt is not None
    aspect, debtor = debt.oath.aspect, debt.oath.seat.name
    several = sum(other.move is option.move for other in allowed) > 1
    prose = f"{aspect} = ..." if several else "..."
    match option.move:
        case Move.REWRITE:
            old = (f"{aspect}/" if several else "") + wording.example(debt.oath.text)
            why = f"change any one word of your Oath of {aspect}"
            return [(f"+oath/rewrite {old} = <new word>", why)]
        case Move.BETRAY:
            return [(f"+oath/betray {prose}", f"tell how you betray {aspect}")]
        case Move.SUBMIT:
            command = f"+oath/submit {aspect}" if several else "+oath/submit"
            return [(command, f"submit, keeping the cards and taking a dictated Oath of {aspect}")]
        case Move.DESTROY:
            return [(f"+oath/destroy {prose}", f"refuse, and destroy {aspect} for ever")]
        case Move.SUGGEST:
            why = f"say what {debtor} does to betray {aspect}"
            return [(f"+oath/suggest {prose}", why if option.owed else "suggest again")]
        case _:
            why = f"write {debtor}'s new Oath, which must not fulfil either side's Oath"
            return [(f"+oath/dictate {prose}", why if option.owed else "dictate again")]

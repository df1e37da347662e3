"""The moves of a contest, and what time does to one."""

from collections.abc import Iterator
from contextlib import contextmanager

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.people import Actor, blocks, play_lock, rooms
from parley.core.record import journal, notifier
from parley.core.steps import Step
from parley.core.storage.work import UnitOfWork, unit_of_work

from .. import dice, loadouts
from ..apps import WarsConfig
from ..models import Contest, Sheet
from ..reads.contests import Scene
from ..rules import contest as rules
from ..rules import sheet as sheet_rules
from ..rules.contest import CHALLENGER, OPPONENT, Beat, Kind
from ..rules.moves import Move
from ..rules.sheet import Loadout
from . import ledger

_SHOW = Step(Move.SEE_CONTEST)


def offer(*, actor: Actor, rival: Actor, room_id: int, using: str, text: str) -> None:
    """`rival` bears the name that the actor knows them by."""
    with unit_of_work() as work:
        play_lock.require(actor, Step(Move.PRACTICE))
        if rival.player in actor.players:
            raise Refusal("You can't have a contest with a character of your own.")
        play_lock.require_other(rival)
        blocks.require_unblocked(actor, rival)
        ids = [ledger.sheet_id(work, each) for each in (actor, rival)]
        sheets = ledger.lock_all(work, ids)
        if _busy(work, actor):
            raise Refusal("You are in a contest already. Finish that one first.", _SHOW)
        if _busy(work, rival):
            raise Refusal(f"{rival.name} is in another contest. Wait until it is over.", _SHOW)
        loadout = _loadout(sheets[ids[0]], using)
        beat = Beat(Kind.OFFERED, CHALLENGER, text=limits.statement(text), using=loadout.names)
        contest = Contest(room_id=room_id, challenger=sheets[ids[0]], opponent=sheets[ids[1]])
        contest.stat, contest.edge = loadout.stat, loadouts.edge(loadout, close=True)
        contest.due_at = work.now
        _tell(work, work.add(contest), beat)


def accept(*, actor: Actor, using: str, version: int | None) -> None:
    with _move(actor, on_offer=True, version=version) as (work, contest, side):
        if side == CHALLENGER:
            raise Refusal("The challenge is your own, so the answer is theirs.", _SHOW)
        play_lock.require(actor, Step(Move.DECLINE))
        challenger, me = Scene(contest).pair
        here = me and rooms.together(challenger, me) and me.location.id == contest.room_id
        if not (challenger and here):
            raise Refusal("You must both be in the room where it was offered.", Step(Move.DECLINE))
        rival = Actor(challenger.id, rooms.label(challenger, me), people.player_of(challenger))
        blocks.require_unblocked(actor, rival, since=contest.due_at - rules.WAIT)
        loadout = _loadout(contest.opponent, using or contest.stat)
        counters = rules.roll(contest.edge, loadouts.edge(loadout, close=True), dice.source)
        _play(work, contest, Beat(Kind.ACCEPTED, side, counters, using=loadout.names))


def decline(*, actor: Actor, text: str = "") -> None:
    """Or, for the challenger, withdraw."""
    with _move(actor, on_offer=True) as (work, contest, side):
        kind = Kind.DECLINED if side == OPPONENT else Kind.WITHDRAWN
        _tell(work, contest, Beat(kind, side, text=text and limits.statement(text, "reason")))


def push(*, actor: Actor, text: str) -> None:
    with _move(actor, on_offer=False) as (work, contest, side):
        if rules.pushes(contest.beats, side) == rules.MOST_PUSHES:
            raise Refusal("You have pushed twice, which is the most.", Step(Move.DONE))
        if not contest.sheets[side].focus:
            raise Refusal("A push takes 1 Focus, and you have none.", Step(Move.DONE))
        ledger.change(work, contest.sheets[side], -1, contest.ledger_reason)
        counters = contest.beats[-1].counters + (1 if side == CHALLENGER else -1)
        _play(work, contest, Beat(Kind.PUSHED, side, counters, limits.statement(text)))


def done(*, actor: Actor, version: int | None) -> None:
    with _move(actor, on_offer=False, version=version) as (work, contest, side):
        if side in rules.done(contest.beats):
            raise Refusal("You are done already.", _SHOW)
        _play(work, contest, Beat(Kind.DONE, side, contest.beats[-1].counters))


def blocked(*, actor: Actor, character_id: int | None) -> None:
    """A block declines that character's offer."""
    contest = Contest.latest_of(actor.id)
    if contest and contest.on_offer and contest.characters == [character_id, actor.id]:
        with unit_of_work() as work:
            if Scene(contest).shuts_out(people.character(actor.id), CHALLENGER):
                _tell(work, _locked(work, contest), Beat(Kind.DECLINED, OPPONENT))


def expire(*, number: int) -> None:
    with unit_of_work() as work:
        for contest in Contest.stored().filter(pk=number):
            _expire(work, _locked(work, contest))


@contextmanager
def _move(
    actor: Actor, *, on_offer: bool, version: int | None = None
) -> Iterator[tuple[UnitOfWork, Contest, int]]:
    """The actor's open contest, locked, and their side in it."""
    with unit_of_work() as work:
        found = Contest.latest_of(actor.id)
        contest = found and _locked(work, found)
        if contest is None:
            raise Refusal("You are not in a contest.", Step(Move.CONTEST))
        if contest.over or contest.due_at <= work.now:
            raise Refusal("Your contest is over, so nothing was done.", _SHOW)
        if contest.on_offer != on_offer:
            cause = "has been rolled already" if on_offer else "has not been accepted yet"
            raise Refusal(f"The contest {cause}.", _SHOW)
        if version not in (None, contest.version):
            raise Refusal(f"The contest has changed since #{version}. Read it again.", _SHOW)
        yield work, contest, contest.characters.index(actor.id)


def _locked(work: UnitOfWork, contest: Contest) -> Contest:
    sheets = ledger.lock_all(work, [contest.challenger_id, contest.opponent_id])
    (contest,) = work.fetch(Contest, id=contest.pk)
    contest.challenger = sheets[contest.challenger_id]
    contest.opponent = sheets[contest.opponent_id]
    return contest


def _busy(work: UnitOfWork, who: Actor) -> bool:
    """One whose time is up ends here, so that nobody waits for the timer."""
    contest = Contest.latest_of(who.id)
    if contest is None or contest.over:
        return False
    _expire(work, contest := _locked(work, contest))
    return not contest.over


def _expire(work: UnitOfWork, contest: Contest) -> None:
    if contest.due_at > work.now:
        return
    if contest.over:
        _announce(contest, 0)
        work.remove(contest)
    elif contest.on_offer:
        _tell(work, contest, Beat(Kind.LAPSED, CHALLENGER))
    else:
        _tell(work, contest, _settled(contest.beats[-1]))


def _loadout(sheet: Sheet, using: str) -> Loadout:
    return sheet_rules.loadout(using, loadouts.abilities(sheet, sheet.character_id))


def _play(work: UnitOfWork, contest: Contest, beat: Beat) -> None:
    decided = rules.decided([*contest.beats, beat], [sheet.focus for sheet in contest.sheets])
    _tell(work, contest, beat, *([_settled(beat)] if decided else []))


def _settled(last: Beat) -> Beat:
    return Beat(Kind.SETTLED, last.leader, last.counters)


def _tell(work: UnitOfWork, contest: Contest, *beats: Beat) -> None:
    """Store what has happened. One of the two who is offline hears the ending at their login."""
    contest.told, contest.due_at = [*contest.told, *map(list, beats)], work.now + rules.WAIT
    scene = Scene(contest)
    seen = {str(viewer.id): scene.names(viewer) for viewer in scene.audience()}
    contest.seen_as = contest.seen_as | seen
    for character in filter(None, scene.pair if contest.over else ()):
        if ending := scene.view(character).told[-1]:
            journal.keep(character.id, *ending)
    _announce(contest, len(beats))


def _announce(contest: Contest, new: int) -> None:
    notifier.after_commit(notifier.current.happened, WarsConfig.noun, contest, new)

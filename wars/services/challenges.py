"""From a challenge to the drafting table."""

from datetime import timedelta

from django.db.models import Q

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor, blocks, play_lock
from parley.core.record import journal
from parley.core.settings import conf as core_conf
from parley.core.steps import Step

from .. import conf
from ..journal import Kind
from ..models import Entry, Member, Section, Side
from ..rules.handshakes import OfferKind
from ..rules.moves import Ending, Move, Phase
from ..state import WarState
from . import alts, endings, handshakes, ledger


def begin(*, actor: Actor, rival: Actor, title: str = "") -> int:
    if rival.id == actor.id:
        raise Refusal("You can't challenge yourself.", Step(Move.BEGIN), Step(Move.PRACTICE))
    _require_willing(actor, rival)
    title = title and limits.name(title, "title")
    with WarState.create(actor) as war:
        sheets = {a.id: ledger.sheet_id(war, a) for a in sorted((actor, rival), key=lambda a: a.id)}
        _require_may_challenge(war, actor, rival)
        pair = [war.sit(someone, sheet_id=sheets[someone.id]) for someone in (actor, rival)]
        war.game.drafted_terms = conf.standard_terms()
        challenge(war, pair[0], pair[1], title)
        return war.number


def call_out(*, actor: Actor, rival: Actor, seen_as: str) -> None:
    """Ask for a challenge from someone in disguise, whose name a war would give away.

    `rival` bears the name that the actor sees, and `seen_as` is what the rival sees of the actor.
    """
    _require_willing(actor, rival)
    told = (
        f"{seen_as} calls you out to a war, under the name {actor.name}. Taking part shows "
        "your name. If you are willing, type "
    )
    journal.tell(rival.id, (told, Step(Move.BEGIN, captain=actor.name), "."))


def _require_willing(actor: Actor, rival: Actor) -> None:
    play_lock.require(actor, Step(Move.PRACTICE), Step(Move.LIST))
    blocks.require_unblocked(actor, rival)
    play_lock.require_other(rival, Step(Move.BEGIN), Step(Move.PRACTICE))


def challenge(war: WarState, challenger: Member, rival: Member, title: str) -> None:
    """Set up a new war between two members who are already seated."""
    alts.require_two_players(war, challenger, rival)
    both = {} if title else {"name_before": challenger.name, "name_after": rival.name}
    war.game.title = war.write(title or " against ", challenger, **both)
    names = [challenger.name, rival.name]
    if rival.name == challenger.name:
        names[1] = war.write(" (2)", rival, name_before=rival.name)
    for index, member in enumerate((challenger, rival)):
        member.side, member.playing, member.invited = index, True, True
        member.trusted = member.led = True
        war.add(Side(game=war.game, index=index, name=names[index], captain=member))
    for kind in (*Section.CONTRACT, Section.FACTS):
        war.add(Section(game=war.game, kind=kind))
    war.game.lapses_at = war.now + timedelta(seconds=conf.CHALLENGE_SECONDS())
    handshakes.offer(war, OfferKind.CHALLENGE, challenger)
    summary = f"{challenger.ref} challenges {rival.ref} to a war:"
    war.record(Kind.CHALLENGED, summary, text=war.game.title)


def accept(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.ACCEPT) as war:
        member = _challenged(war, actor)
        war.access.require_room(actor)
        blocks.require_unblocked(actor, war.captains[0].actor, since=war.game.created_at)
        handshakes.match(war, war.offers[0], member)
        for captain in war.captains:
            captain.invited = False
        war.enter(Phase.DRAFTING)
        war.game.lapses_at = None
        handshakes.renew(war, OfferKind.CONTRACT)
        war.record(Kind.ACCEPTED, f"{member.ref} accepts the challenge.")


def reject(*, actor: Actor, number: int) -> None:
    with WarState.play(number, actor, Move.REJECT) as war:
        turn_down(war, _challenged(war, actor))


def turn_down(war: WarState, member: Member, reason: str = "") -> None:
    endings.close(war, Ending.REJECTED, f"{member.ref} rejects the challenge.", reason)


def abandon(*, actor: Actor, number: int) -> None:
    with WarState.move(number, actor) as war:
        captain = war.captain(actor)
        war.require(Move.ABANDON)
        endings.close(war, Ending.ABANDONED, f"{captain.ref} abandons the war before it begins.")


def _challenged(war: WarState, actor: Actor) -> Member:
    member = war.captain(actor)
    if member.side == 0:
        raise Refusal(f"It is your own challenge, and waits for {war.captains[1].name}.")
    return member


def _require_may_challenge(war: WarState, actor: Actor, rival: Actor) -> None:
    """These limits count by player, so that a new character starts none afresh."""
    seats = Member.objects.filter(Q(character_id=actor.id) | Q(player__in=actor.players))
    waiting = seats.filter(playing=True, side=0, game__phase=Phase.CHALLENGED, game__practice=False)
    to_rival = Q(game__members__character_id=rival.id, game__members__playing=True)
    if repeat := waiting.filter(to_rival).first():
        if repeat.character_id != actor.id:
            raise Refusal(
                f"Another of your characters has challenged {rival.name}. "
                "That challenge must be answered, be withdrawn or lapse first.",
                Step(Move.LIST),
            )
        raise Refusal(
            f"Your challenge to {rival.name} stands already, as War {repeat.game_id}.",
            Step(Move.VIEW, number=repeat.game_id),
            Step(Move.CANCEL, "Withdraw that challenge", number=repeat.game_id),
        )
    senders = list(waiting.values_list("character_id", flat=True))
    war.access.require_under_limit(actor, more=senders.count(actor.id))
    if len(senders) >= core_conf.OPEN_GAMES():
        raise Refusal(
            f"Your characters have {words.count(len(senders), 'unanswered challenge')} between "
            "them, which is the limit. Withdraw one, or wait for an answer.",
            Step(Move.LIST),
        )
    lately = Entry.objects.filter(
        seat__in=seats.filter(game__practice=False),
        kind=Kind.CHALLENGED,
        at__gt=war.now - timedelta(hours=1),
        at__lt=war.now + timedelta(hours=1),  # Any later was made under a wrong clock.
    )
    if lately.count() >= conf.CHALLENGES_PER_HOUR():
        raise Refusal(
            f"You have made {conf.CHALLENGES_PER_HOUR()} challenges in the last hour, "
            "which is the limit for one player. Try again later.",
            Step(Move.LIST),
        )

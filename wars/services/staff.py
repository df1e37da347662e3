"""Staff's interventions in a war. Each needs a reason, which enters the record."""

from parley.core import words
from parley.core.errors import Refusal
from parley.core.games.shared_moves import Intervention, is_open
from parley.core.people import Actor

from .. import loadouts
from ..models import Stake, Token
from ..rules.handshakes import OfferKind
from ..rules.moves import Ending, Move, Phase
from ..rules.phases import PHASES
from . import alts, endings, handshakes, ledger, members, seating, tokens
from .base import shared

MOST_POINTS = 1000


def set_captain(*, actor: Actor, number: int, captain: Actor, side: int, reason: str) -> None:
    with shared.intervene(actor=actor, number=number, reason=reason) as (war, why):
        war.require(Move.HAND_OVER)
        member = members.sit(war, captain)
        if member in war.captains:
            raise Refusal(f"{member.name} is a captain already.")
        if not alts.may_captain(war, member, side) or alts.opposed(war, member, side):
            raise Refusal(f"{member.name} can't become captain now.")
        loadouts.require_stats(war.game, member)
        row = war.sides[side]
        shared.record_staff(war, f"makes {member.ref} captain of {row.ref}'s side", why)
        if not member.playing or member.side != side:
            seating.enlist(war, member, side)
        members.replace_captain(war, member)


def break_locks(*, actor: Actor, number: int, reason: str) -> None:
    with shared.intervene(actor=actor, number=number, reason=reason) as (war, why):
        locked = [section for section in war.sections.values() if section.editor_id]
        if not locked:
            raise Refusal(f"Nobody holds a lock in {war.label}.")
        for section in locked:
            section.unlock()
        kinds = words.listed(section.kind for section in locked)
        shared.record_staff(war, f"breaks the lock on the {kinds}", why)


def adjust_score(*, actor: Actor, number: int, side: int, points: int, reason: str) -> None:
    with shared.intervene(actor=actor, number=number, reason=reason) as (war, why):
        war.require_open()
        if war.game.begun_at is None:
            raise Refusal(f"{war.label} has not begun, so it has no score.")
        row = war.sides[side]
        settled = war.settled_scores[side]
        if not points or not -settled <= points <= MOST_POINTS:
            raise Refusal(f"Change {row.name}'s score by {-settled} to +{MOST_POINTS}, and not 0.")
        row.score += points
        deed = f"changes {row.ref}'s score by {points:+}, making it {war.score_line}"
        shared.record_staff(war, deed, why, side=side, points=points)
        handshakes.renew(war, OfferKind.END)


def end(*, actor: Actor, number: int, reason: str) -> None:
    with shared.intervene(actor=actor, number=number, reason=reason) as (war, why):
        war.require_open()
        shared.record_staff(war, "ends the war", why)
        endings.finish(war, Ending.STAFF, "" if war.game.begun_at else "It never began.")


def void(*, actor: Actor, number: int, reason: str) -> None:
    """A cashed token that was since destroyed is restored, so as to leave everyone as they were."""
    with shared.intervene(actor=actor, number=number, reason=reason) as (war, why):
        if war.game.ending == Ending.VOID:
            raise Refusal(f"{war.label} is void already.")
        stakes = list(Stake.objects.filter(turn__game=war.game))
        sheets = ledger.lock_all(war, [seat.sheet_id for seat in war.seats])
        note = f"{war.label} was voided"
        for member in (seat for seat in war.seats if seat.sheet_id):
            sheet = sheets[member.sheet_id or 0]
            spent = sum(s.focus for s in stakes if s.member_id == member.pk and not s.token_id)
            ledger.change(war, sheet, spent, f"Refund: {note}")
            ledger.change(
                war, sheet, -min(member.reward or 0, sheet.focus), f"Reward undone: {note}"
            )
            member.reward = None
        cashed = [stake.token_id for stake in stakes if stake.token_id]
        for token in war.fetch(Token, id=cashed, lock=True):
            tokens.change(war, token, sum(s.focus for s in stakes if s.token_id == token.pk), note)
            token.destroyed_at = None
        shared.record_staff(war, "voids the war", why)
        war.game.winner = None
        total = sum(stake.focus for stake in stakes)
        endings.close(war, Ending.VOID, f"The war is void. All {total} Focus goes back.")


INTERVENTIONS = (
    Intervention(
        "captain",
        set_captain,
        "Set a captain",
        "They become captain at once, in any phase, and join the side if they are not on it.",
        asks=("side", "captain"),
        offered=lambda war: PHASES.allows(Phase(war.phase), Move.HAND_OVER),
    ),
    Intervention(
        "unlock",
        break_locks,
        "Break the locks",
        "Either captain may then edit the contract and the facts. No draft is lost.",
        offered=lambda war: is_open(war) and war.sections.exclude(editor=None).exists(),
    ),
    Intervention(
        "score",
        adjust_score,
        "Adjust a score",
        "The points are added at once. Any offer to end the war is voided.",
        asks=("side", "points"),
        offered=lambda war: is_open(war) and war.begun_at is not None,
    ),
    Intervention(
        "end",
        end,
        "End the war",
        "It ends at the settled score, with the usual rewards. It can't be reopened.",
        grave=True,
    ),
    Intervention(
        "void",
        void,
        "Void the war",
        "Open or ended, it is left with no winner. All its Focus goes back to sheets and tokens, "
        "rewards are taken back as far as each balance allows, and its consequences no longer "
        "stand. This can't be undone.",
        offered=lambda war: war.begun_at is not None and war.ending != Ending.VOID,
        grave=True,
    ),
)

"""The tables of a story's phases and of a conflict's, and the moves that each allows.

`StoryState` and `ConflictState` enforce them.
"""

from parley.core.errors import Refusal
from parley.core.games.phases import PhaseRow, PhaseTable
from parley.core.steps import Step

from .moves import Move
from .vocabulary import ConflictPhase, Phase

ANY_TIME = frozenset(
    {Move.NEW, Move.PRACTICE, Move.USE, Move.WATCH, Move.NUDGE, Move.CHAT, Move.SHOW, Move.LIST}
    | {Move.LOG, Move.BOARD, Move.OATHS, Move.PURSE, Move.CONFLICT, Move.TERMS, Move.PUBLISH}
    | {Move.APPEAL, Move.UNWATCH, Move.SHELVE, Move.STOP_PRACTICE, Move.REMOVE_SCENE, Move.FIX}
)
PAYING = {Move.REWRITE, Move.BETRAY, Move.SUBMIT, Move.DESTROY, Move.SUGGEST, Move.DICTATE}

#: Each `doing` follows "Conflict 3".
CONFLICT_PHASES = PhaseTable(
    {
        ConflictPhase.BID: PhaseRow(
            "is taking bids",
            {Move.BID, Move.PEEK, Move.WITHDRAW},
            {ConflictPhase.DESCRIBE: "both bid", ConflictPhase.WITHDRAWN: "withdraw"},
        ),
        ConflictPhase.DESCRIBE: PhaseRow(
            "is revealing its bids",
            {Move.DESCRIBE},
            {ConflictPhase.CONCLUDE: "both describe", ConflictPhase.CHOOSE: "a tie, second rules"},
        ),
        ConflictPhase.CHOOSE: PhaseRow(
            "is tied, and the Initiator must choose",
            {Move.CHOOSE},
            {ConflictPhase.CONCLUDE: "choose"},
        ),
        ConflictPhase.CONCLUDE: PhaseRow(
            "needs its outcome told",
            {Move.CONCLUDE},
            {ConflictPhase.BETRAYAL: "conclude", ConflictPhase.KEEP: "a win, first rules"},
        ),
        ConflictPhase.KEEP: PhaseRow(
            "waits for the winner to take a card back",
            {Move.KEEP},
            {ConflictPhase.BETRAYAL: "keep"},
        ),
        ConflictPhase.BETRAYAL: PhaseRow(
            "has a betrayal owed", PAYING, {ConflictPhase.OWED: "all are paid or put off"}
        ),
        ConflictPhase.OWED: PhaseRow(
            "has a betrayal owed", PAYING, {ConflictPhase.SETTLED: "all are paid"}
        ),
        ConflictPhase.SETTLED: PhaseRow("is settled"),
        ConflictPhase.WITHDRAWN: PhaseRow("was withdrawn"),
        ConflictPhase.VOIDED: PhaseRow("was voided"),
    },
    last_resort=ConflictPhase.VOIDED,
)

_SEATS = {Move.HOST, Move.LENGTH, Move.END, Move.CLAIM, Move.LEAVE, Move.UNSEAT}
_BOARD = {Move.POST, Move.BUILD, Move.NOTE, Move.POST_OUTCOME, Move.PIN, Move.UNPIN, Move.REMOVE}
_DOOR = {Move.JOIN, Move.INVITE, Move.DISMISS}
_OPEN = ANY_TIME | _SEATS | _BOARD | {Move.SET_TERMS, Move.PREMISE, Move.TARGETED, Move.RETARGET}
_SCENES = {Move.POSE, Move.SCENE}
_CLAIMS = {Move.FULFILL, Move.LEVERAGE}
_CONFLICTS = {Move.ASSERT, Move.OBJECT, Move.SKIP, Move.ASK, Move.ANSWER, Move.PROVE}

PHASES = PhaseTable(
    {
        Phase.GATHERING: PhaseRow(
            "the players take their seats and swear",
            _OPEN | _DOOR | {Move.SWEAR, Move.PERSONAL, Move.DROP, Move.START},
            {Phase.PLAYING: "start", Phase.ENDED: "end"},
        ),
        Phase.PLAYING: PhaseRow(
            "the cards are dealt",
            _OPEN.union(
                _CLAIMS,
                _CONFLICTS,
                _SCENES,
                {Move.RESWEAR},
                *(row.moves for row in CONFLICT_PHASES.rows.values()),
            ),
            {Phase.ENDED: "its last conflict finishes"},
        ),
        # Whoever wins their cards in the last conflict of a set length may still claim.
        Phase.ENDED: PhaseRow(
            "the story has ended", ANY_TIME | _CLAIMS | _SCENES | {Move.EPILOGUE}
        ),
    },
    last_resort=Phase.ENDED,
)


def require(phase: Phase, move: Move, number: int) -> None:
    if PHASES.allows(phase, move):
        return
    story = f"Story {number}"
    if phase is Phase.ENDED:
        raise Refusal(f"{story} has ended.", Step(Move.LOG))
    if move is Move.EPILOGUE:
        raise Refusal(f"{story} has not ended, so it is too soon for an epilogue.")
    if phase is Phase.GATHERING:
        raise Refusal(f"The cards of {story} have not been dealt yet.")
    if move is Move.JOIN:
        watch = Step(Move.WATCH, number=number)
        raise Refusal(f"The cards of {story} are dealt, so nobody can join.", watch)
    if move in _DOOR:
        raise Refusal(f"The cards of {story} are dealt, so the table is fixed.")
    if move is Move.START:
        raise Refusal(f"The cards of {story} are dealt already.")
    raise Refusal("The cards are dealt. From here on only play changes an Oath.")

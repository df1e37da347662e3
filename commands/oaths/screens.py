"""Drawing a story, a conflict, Oaths, a purse and the board."""

import sys
from collections.abc import Iterable, Sequence

from oaths.reads import (
    BetrayalView,
    ConflictView,
    Holding,
    Mine,
    NoteView,
    OathView,
    PlayerView,
    SideView,
    Status,
    WordingView,
)
from oaths.rules import cards
from oaths.rules.vocabulary import Cause, ConflictPhase, OathKind, OathStatus, Payment, Phase
from parley.core import words

from ..output import portions
from ..output.screen import Screen, Tinted
from ..output.spelling import typable

MOST_OVERLOOKED = 5
BRIEF_PREMISE = 150
_CAUSES = {
    Cause.LESSER: "Before a betrayal",
    Cause.COMPLETE: "Before a complete betrayal",
    Cause.LEVERAGE: "Before leverage",
    Cause.RETARGET: "Before a new target",
    Cause.HIDDEN: "Before it was sworn again",
}


def tint(player: PlayerView) -> str:
    """The nearest of Evennia's 216 colours to the player's own."""
    return "".join(str(max(round((level - 55) / 40), 0)) for level in bytes.fromhex(player.rgb[1:]))


def story(screen: Screen, view: Status) -> None:
    screen.heading(view.heading, f"{view.rules.capitalize()} rules")
    if view.sample:
        screen.line(words.sample_notice("story"))
    premise(screen, view.premise)
    screen.line(progress(view) + (" Only its members can read it." if view.private else "")).blank()
    seated = [player for player in view.players if not player.left]
    if view.phase == Phase.PLAYING:
        rows = [(_name(p), str(p.purse_size), _doing(p), _aspects(p)) for p in seated]
        screen.table(("Player", "Cards", "Now", "Aspects"), rows)
    else:
        screen.table(("Player", "Aspects"), [(_name(p), _aspects(p)) for p in seated])
    screen.blank()
    if view.phase == Phase.GATHERING:
        _gathering(screen, view)
    waits = {wait.name: words.span(wait.waited) for wait in view.awaited}
    for conflict in view.conflicts:
        late = words.listed(
            f"{s.name} ({waits[s.name]})" for s in conflict.sides if s.name in waits
        )
        screen.line(f"Conflict {conflict.number} {conflict.standing}. It waits on {late}.")
    for player in seated if view.phase == Phase.PLAYING else ():
        if player.claim:
            screen.line(f"{player.name} asserts: {words.brief(player.claim, 120)}")
    if view.overlooked:
        screen.line(f"No scene lately: {words.listed(view.overlooked[:MOST_OVERLOOKED])}.")
    if view.rematches_allowed:
        screen.line("The bar on rematches is waived for now.")
    if view.me and view.me.unread_notes:
        screen.line(f"+story/board has {words.count(view.me.unread_notes, 'new note')}.")


def _gathering(screen: Screen, view: Status) -> None:
    if view.me and view.me.invited:
        screen.line(f"Invited, and yet to answer: {words.listed(view.me.invited)}.")
    if view.me and view.me.asking:
        screen.line(f"Asking for a seat: {words.listed(view.me.asking)}.")
    screen.line("The terms:").quote(view.term_wording).blank()


def premise(screen: Screen, text: str, *, brief: bool = False) -> None:
    if text:
        screen.quote(words.brief(text, BRIEF_PREMISE) if brief else text, indent=2)


def terms(screen: Screen, view: Status) -> None:
    screen.heading(view.heading, "The terms")
    screen.table(("Term", "Means"), view.term_rows).blank()


def progress(view: Status) -> str:
    if not view.begun:
        return "Gathering players." if view.phase == Phase.GATHERING else "Called off."
    played = words.count(view.finished, "conflict")
    if view.phase == Phase.ENDED:
        return f"Ended, after {played}."
    if view.length:
        played = f"Act {view.act} of {view.acts}: {view.finished} of {view.length} conflicts"
    return f"{played} played{', and drawing to a close' if view.closing else ''}."


def _name(player: PlayerView) -> Tinted:
    return Tinted(player.name + (" (host)" if player.host else ""), tint(player))


def _doing(player: PlayerView) -> str:
    if player.away:
        return "deleted" if player.deleted else "skipped"
    return f"conflict {player.conflict}" if player.conflict else "free"


def _aspects(player: PlayerView) -> str:
    marked = (
        oath.aspect if oath.status == OathStatus.OPEN else f"{oath.aspect} ({oath.status})"
        for oath in player.oaths
    )
    return ", ".join(marked) or "none sworn"


def conflict(screen: Screen, view: Status, shown: ConflictView) -> None:
    first, second = shown.sides
    screen.heading(
        f"Story {view.number}, conflict {shown.number}", f"{first.name} and {second.name}"
    )
    if view.length and shown.phase != ConflictPhase.OWED:
        screen.line(f"Played out next, it is conflict {view.finished + 1} of {view.length}.")
    if shown.claim:
        screen.line(f"{first.name} asserts:").quote(shown.claim)
    screen.line(f"{second.name} objects:").quote(shown.objection).blank()
    players = {player.name: player for player in view.players}
    rows = [
        (
            Tinted(side.name, tint(players[side.name])),
            role + (", winner" if side.name == shown.winner else ""),
            _bid(side, view.me),
        )
        for side, role in zip(shown.sides, ("Initiator", "Resister"), strict=True)
    ]
    screen.table(("Player", "Role", "Bid"), rows).blank()
    if view.me and view.me.conflict == shown.number and shown.phase != ConflictPhase.BETRAYAL:
        for name, card in view.me.spoils.items():
            screen.line(f"{name} stands to lose {f'1 {card}' if card else 'nothing'} as spoils.")
    for debt in shown.betrayals:
        if debt.payment == Payment.OWED:
            _debt(screen, debt, players[debt.debtor])


def _bid(side: SideView, me: Mine | None) -> str:
    if side.revealed:
        return cards.written(side.shown)
    if me and me.name == side.name and me.bid is not None:
        hidden = cards.minus(me.bid, side.shown)
        secret = f"{cards.written(hidden)} (sealed: only you see it)"
    else:
        secret = "more to come" if side.shown else "sealed" if side.sealed else "not in yet"
    return f"{cards.written(side.shown)}; {secret}" if side.shown else secret


def _debt(screen: Screen, debt: BetrayalView, debtor: PlayerView) -> None:
    how = "a complete betrayal" if debt.complete else "a betrayal"
    oath = next(oath for oath in debtor.oaths if oath.aspect == debt.aspect)
    screen.line(f"{debt.debtor} owes {how} of {debt.aspect}, by {debt.severity}. Its Oath:")
    screen.quote(oath.text)
    if debt.suggestion:
        screen.line(f"{debt.creditor} suggests:").quote(debt.suggestion)
    if debt.dictation:
        version = f" (#{debt.version})" if debt.version else ""
        screen.line(f"{debt.creditor} dictates{version}:").quote(debt.dictation)
    screen.blank()


def oaths(screen: Screen, players: Sequence[PlayerView], *, most_earlier: int) -> None:
    """One player's Oaths are shown whole, as they now stand."""
    sworn = [oath for player in players for oath in player.oaths]
    longest = portions.longest(oath.text for oath in sworn) if players[1:] else sys.maxsize
    longest_earlier = portions.longest(
        earlier.text for oath in sworn for earlier in oath.earlier[-most_earlier:]
    )
    for player in players:
        screen.blank().line(
            f"{player.name} ({player.colour}{', has left' if player.left else ''})",
            colour=tint(player),
        )
        if not player.oaths:
            screen.line("Nothing sworn yet.", indent=2)
        for oath in player.oaths:
            screen.line(oath_label(oath), indent=2, colour="w")
            screen.portion(oath.text, longest, rest=f"+oath {typable(player.name)}")
            for earlier in oath.earlier[::-1][:most_earlier]:
                screen.line(f"{replaced(earlier)}:", indent=4, colour="x")
                screen.portion(earlier.text, longest_earlier, rest="+story/log", indent=6)
            if (unshown := len(oath.earlier) - most_earlier) > 0:
                screen.line(f"({words.count(unshown, 'earlier wording')} not shown)", indent=4)
    screen.blank()


def replaced(wording: WordingView) -> str:
    return _CAUSES[Cause(wording.cause)]


def oath_label(oath: OathView) -> str:
    marks = [] if oath.kind == OathKind.PLAIN else [oath.kind.capitalize()]
    if oath.kind == OathKind.TARGETED:
        marks = [f"Targeted at {oath.target or 'nobody yet'}"]
    if oath.status != OathStatus.OPEN:
        marks.append(oath.status)
    return f"{oath.aspect}: {', '.join(marks)}" if marks else oath.aspect


def purse(screen: Screen, holdings: Iterable[Holding], players: Sequence[PlayerView]) -> None:
    """Each holding as it would be bid. No other cell may put a word after a number."""
    tints = {player.name: tint(player) for player in players}
    rows = [
        (
            f"{held.count} {held.aspect}",
            Tinted(held.owner, tints.get(held.owner, "")),
            _remark(held),
        )
        for held in holdings
    ]
    if not rows:
        screen.line("The purse is empty.", indent=2)
    elif any(remark for *_, remark in rows):
        screen.table(("Cards", "Owner", "Remark"), rows)
    else:
        screen.table(("Cards", "Owner"), [row[:2] for row in rows])


def _remark(held: Holding) -> str:
    remarks = [
        "your own" if held.own else "",
        f"its Oath is {held.status}" if held.status != OathStatus.OPEN else "",
        "one is set aside as spoils" if held.biddable < held.count else "",
    ]
    return "; ".join(filter(None, remarks))


def notes(screen: Screen, title: str, shown: Sequence[NoteView], *, whole: int = 0) -> None:
    """The note numbered `whole` is not cut short."""
    if shown and title:
        screen.blank().line(title, colour="w")
    for note in shown:
        screen.line(note_label(note), indent=2, colour="y")
        screen.quote(note.whole if note.number == whole else note.text, indent=6)
        if note.number != whole and words.one_line(note.text) != words.one_line(note.whole):
            screen.line(f"+story/board {note.number} has the rest.", indent=4)


def note_label(note: NoteView) -> str:
    marks = [
        note.by or note.kind.capitalize(),
        f"on conflict {note.conflict}" if note.conflict else "",
        f"builds on #{note.builds_on}" if note.builds_on else "",
        "open" if note.open else "",
        "pinned" if note.pinned else "",
        "removed from the board" if note.removed else "",
    ]
    return f"#{note.number} {', '.join(filter(None, marks))}"

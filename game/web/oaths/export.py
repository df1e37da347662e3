"""A story as JSON and as a chronicle. Outside programs rely on every key here."""

from collections import defaultdict

from oaths import reads
from oaths.journal import Kind
from oaths.rules.vocabulary import NoteKind, OathStatus

from ..exports import (
    Json,
    dates_of,
    prose_json,
    write_cause,
    write_entry,
    write_epilogues,
    write_sample,
    write_terms,
)
from ..writers import Writer
from . import presenter


def story_json(document: reads.Document) -> Json:
    outcomes = defaultdict(list)
    for event in document.chronicle:
        if event.kind == Kind.CONCLUDED:
            outcomes[event.chapter].append({"by": event.by, "text": event.text})
    return {
        "number": document.number,
        "title": document.title,
        "rules": document.rules,
        "phase": document.phase,
        "sample": document.sample,
        "premise": document.premise or None,
        "terms": dict(document.terms),
        "players": [_player(player) for player in document.players],
        "conflicts": [
            {
                "number": conflict.number,
                "initiator": conflict.initiator.name,
                "resister": conflict.resister.name,
                "claim": conflict.claim or None,
                "objection": conflict.objection,
                "closed": conflict.closed,
                "winner": conflict.winner,
                "bids": conflict.bids,
                "outcomes": outcomes[conflict.number],
            }
            for conflict in document.conflicts
        ],
        "board": [
            {
                "number": note.number,
                "by": note.by,
                "text": note.text,
                "builds_on": None if note.builds_on in document.removed else note.builds_on,
            }
            for note in document.board
        ],
        **prose_json(document.chronicle, "conflict"),
    }


def _player(player: reads.PlayerView) -> Json:
    return {
        "name": player.name,
        "purse_size": player.purse_size,
        "claim": player.claim or None,
        "oaths": [
            {
                "aspect": oath.aspect,
                "text": oath.text,
                "status": oath.status,
                "earlier": [wording.text for wording in oath.earlier],
            }
            for oath in player.oaths
        ],
    }


def listed_story(summary: reads.Summary) -> Json:
    return {
        "number": summary.number,
        "title": summary.title,
        "rules": summary.rules,
        "phase": summary.phase,
        "sample": summary.sample,
        "players": summary.players,
        "conflicts": summary.finished,
    }


def of_story(presented: presenter.Presented, out: Writer) -> None:
    document = presented.document
    out.heading(1, presented.title)
    dates = dates_of(document.begun_at, document.ended_at)
    out.aside(f"Story {presented.number}, under the {document.rules} rules.{dates}")
    write_sample(presented.sample_notice, out)
    if document.premise:
        out.quote(document.premise)
    out.paragraph(presented.standing)
    write_cause(presented.cause, out)
    write_terms(2, document.term_lines, out)
    out.heading(2, "The players and their Oaths")
    for player, oaths in presented.cast:
        out.heading(3, player.name + (" (left)" if player.left else ""))
        for sworn in oaths:
            _oath(sworn, out)
    for part in presented.parts:
        out.heading(2, part.heading)
        for at, passage in enumerate(part.passages):
            _passage(passage, out, opens_part=at == 0)
    write_epilogues([told for told, _ in presented.epilogues], out)
    if presented.clashes:
        out.heading(2, "Who clashed with whom")
        out.table(("Players", "Conflicts", "Won"), map(_clash, presented.clashes))
    _board(presented, out)


def _board(presented: presenter.Presented, out: Writer) -> None:
    if presented.board:
        out.heading(2, "The board")
    for act, cards in presented.board:
        if act:
            out.heading(3, f"Notes of act {act}")
        out.bullets(map(_note, cards))


def _oath(sworn: presenter.Sworn, out: Writer) -> None:
    oath = sworn.oath
    target = f", aimed at {oath.target}" if oath.target else ""
    status = "" if oath.status == OathStatus.OPEN else f" ({oath.status})"
    out.paragraph("", lead=f"On {oath.aspect}{target}{status}")
    out.quote(oath.text)
    if sworn.rewordings:
        out.bullets((f"Before {change.cause}:", change.old) for change in sworn.rewordings)


def _passage(passage: presenter.Passage, out: Writer, *, opens_part: bool) -> None:
    if conflict := passage.conflict:
        rivals = f"{conflict.initiator.name} against {conflict.resister.name}"
        out.heading(3, f"Conflict {conflict.number}: {rivals}")
    elif passage.ends:
        out.heading(3, "The end")
    elif not opens_part:
        out.heading(3, "Between conflicts")
    for told in passage.events:
        write_entry(told, out)
    if conflict and not conflict.closed:
        out.aside(f"Conflict {conflict.number} {conflict.standing}.")


def _clash(clash: presenter.Clash) -> tuple[object, ...]:
    won = f"{clash.first} {clash.first_won}, {clash.second} {clash.second_won}"
    return f"{clash.first} and {clash.second}", clash.conflicts, won


def _note(card: presenter.Card) -> tuple[str, str]:
    note = card.note
    source = f", by {note.by}" if note.by else "" if note.kind == NoteKind.ACT else f", {note.kind}"
    thread = f", building on note {note.builds_on}" if note.builds_on else ""
    return f"Note {note.number}{source}{thread}:", note.text + "".join(
        f" (Edited. It read: {was})" for was in card.earlier
    )

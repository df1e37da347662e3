"""A war as JSON and as a chronicle. Outside programs rely on every key here."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from parley.core import words
from parley.core.record import journal
from wars import reads
from wars.reads import Aftermath, Status
from wars.rules import fact_words
from wars.rules.result import Result

from ..exports import (
    Json,
    dates_of,
    day_of,
    prose_json,
    write_cause,
    write_entry,
    write_epilogues,
    write_sample,
    write_terms,
)
from ..writers import Writer
from . import presenter


def war_json(whole: reads.Excerpt, cashouts: Sequence[reads.CashOut]) -> Json:
    document, status, events = whole.document, whole.document.status, whole.window.events
    names = [side.first_name for side in status.sides]
    return {
        "number": status.number,
        "title": status.title,
        "phase": status.phase,
        "sample": status.sample,
        **_result(status.result, names),
        "won": document.won or None,
        "last_word": whole.last_word or None,
        "contract": dict(document.contract),
        "terms": dict(status.terms),
        "sides": [
            {
                "name": side.first_name,
                "title": side.title or None,
                "captain": side.captain.name,
                "stand_in": side.stand_in,
                "score": side.score,
                "chest": side.chest,
                "members": [member.name for member in side.members],
            }
            for side in status.sides
        ],
        "turns": [_turn(turn, names[turn.offense]) for turn in document.turns],
        "cashouts": [{**asdict(each), "side": names[each.side]} for each in cashouts],
        "adjustments": [
            {"turn": event.chapter, "side": names[event.data["side"]], "points": points}
            for event in events
            if event.kind == journal.STAFF and (points := event.data.get("points"))
        ],
        "rewards": dict(document.rewards),
        "consequences": [
            {"on": each.bearer, "turn": each.turn, "text": each.text, "resolved": each.resolved}
            for each in whole.aftermath.consequences
        ],
        **prose_json(events, "turn"),
    }


def _result(result: Result | None, names: Sequence[str]) -> Json:
    """`winner` alone can't tell a draw from the win of a side that is called "draw"."""
    return {
        "winner": result and (result.winner if result.side is None else names[result.side]),
        "winning_side": result and result.side,
        "result": result and result.sentence,
    }


def _turn(turn: reads.TurnRecord, offense: str) -> Json:
    return {
        "number": turn.number,
        "offense": offense,
        "risk": turn.risk,
        "edge": turn.edge,
        "statement": turn.statement,
        "dice": turn.dice,
        "direct_points": turn.direct_points,
        "rolled": turn.rolled,
        "counters": turn.counters,
        "acts": [
            {"by": act.by, "bucket": act.bucket, "statement": act.statement} for act in turn.acts
        ],
        "succeeded": turn.succeeded,
        "facts": turn.facts,
        "pressed_by": turn.pressed_by or None,
        "facts_pressed_by": turn.facts_pressed_by or None,
        "facts_disputed": turn.disputed,
    }


def listed_war(listed: reads.Summary) -> Json:
    return {
        "number": listed.number,
        "title": listed.title,
        "phase": listed.phase,
        "sample": listed.sample,
        "turn": listed.turn,
        **_result(listed.result, listed.first_names),
        "sides": [
            {"name": name, "score": score}
            for name, (_, score) in zip(listed.first_names, listed.sides, strict=True)
        ],
    }


def of_war(presented: presenter.Presented, out: Writer) -> None:
    status, document = presented.status, presented.document
    out.heading(1, presented.title)
    out.aside(f"War {presented.number}.{dates_of(document.begun_at, document.ended_at)}")
    write_sample(presented.sample_notice, out)
    out.paragraph(presented.last_word or f"{status.score_line}.", lead=presented.standing)
    write_cause(presented.cause, out)
    if presented.ended:
        _aftermath(presented.aftermath, out)
        out.heading(2, "The sides")
    _sides(status, out)
    out.heading(2, "The contract")
    for section, text in presented.contract:
        out.heading(3, f"The {section}")
        out.quote(text)
    write_terms(3, status.term_lines, out)
    if presented.amendments:
        out.heading(3, "Amendments")
    for amendment in presented.amendments:
        _amendment(amendment, out)
    out.heading(2, "The challenge")
    _beats(presented.prelude, out)
    for turn in presented.turns:
        out.heading(2, f"{turn.label}: {turn.heading}")
        out.aside(day_of(turn.beats[0].event.at))
        for sentence in turn.pressed:
            out.aside(sentence)
        _beats(turn.beats, out)
    if presented.ending:
        out.heading(2, "The end")
        _beats(presented.ending, out)
    write_epilogues(presented.epilogues, out)
    out.heading(2, "The score by turn")
    head = ("Turn", *(side.name for side in status.sides))
    out.table(head, ((label, *scores) for label, scores in presented.scores))


def _aftermath(left: Aftermath, out: Writer) -> None:
    if left.facts:
        out.heading(2, "The facts that stand")
        out.bullets(("", told.fact.text) for _, told in left.facts)
    if left.holding:
        out.heading(2, "The consequences that hold")
        out.bullets((f"{each.bearer}:", each.text) for each in left.holding)


def _amendment(amendment: presenter.Amendment, out: Writer) -> None:
    old, new = amendment.old, amendment.new
    who = f"In turn {amendment.turn}, on {day_of(amendment.at)}, the captains"
    if old and new:
        out.paragraph(f"{who} amended the {amendment.section} from:")
        out.quote(old)
        out.paragraph("to:")
    else:
        out.paragraph(f"{who} {'added' if new else 'struck out'} the {amendment.section}:")
    out.quote(new or old)


def _sides(status: Status, out: Writer) -> None:
    chests = status.sides[0].chest is not None
    out.table(
        ("Side", "Captain", "Members", "Score", *(["Moves left"] if chests else [])),
        (
            (
                f"{side.title} ({side.name})" if side.title else side.name,
                side.captain.name + (" (stand-in)" if side.stand_in else ""),
                words.listed(member.name for member in side.members),
                side.score,
                *([side.chest] if chests else []),
            )
            for side in status.sides
        ),
    )


def _beats(beats: Iterable[presenter.Beat], out: Writer) -> None:
    for beat in beats:
        if beat.facts or beat.colour:
            _facts(beat, out)
        else:
            write_entry(beat.told, out)
        if beat.about:
            out.aside(f"The consequence was: {beat.about}")


def _facts(beat: presenter.Beat, out: Writer) -> None:
    out.paragraph(beat.event.summary)
    disputed = " (disputed)" if beat.disputed else ""
    for told in (line.told for line in beat.facts):
        first, *more = filter(None, f"{told.fact.text} {told.mark}".split("\n"))
        out.paragraph(first, lead=f"Fact {told.fact.number}. {told.lead}{disputed}:")
        for paragraph in more:
            out.paragraph(paragraph)
    if beat.colour:
        out.paragraph(fact_words.COLOUR)
        out.quote("\n".join(beat.colour))

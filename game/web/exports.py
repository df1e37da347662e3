"""What both games' JSON and chronicles have in common."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import Any

from django.template.defaultfilters import date
from django.utils.timezone import template_localtime  # type: ignore[attr-defined]

from parley.core.record import journal
from parley.core.record.journal import Event

from . import telling
from .narrative import ASIDE, FACT, POSE, Line, Narrative
from .telling import Cause, Telling
from .writers import Writer

Json = dict[str, Any]


def prose_json(events: Sequence[Event], chapter: str) -> Json:
    """`chapter` is the key for the turn or conflict that each belongs to."""
    found: Json = {"poses": [], "scenes": [], "epilogues": []}
    lists = dict(zip((journal.POSED, journal.SCENE, journal.EPILOGUE), found.values(), strict=True))
    for told in telling.of(events):
        if (event := told.event).kind in lists and event.text:
            lists[event.kind].append(
                {
                    "by": event.by,
                    "at": event.at.isoformat(timespec="seconds"),
                    chapter: event.chapter or None,
                    **({"title": told.title} if told.title else {}),
                    "text": told.text,
                    "earlier": told.earlier,
                }
            )
    return found


def day_of(at: datetime) -> str:
    return date(template_localtime(at), "j F Y")


def dates_of(begun: datetime | None, ended: datetime | None) -> str:
    both = (("Begun", begun), ("Ended", ended))
    return "".join(f" {word} on {day_of(at)}." for word, at in both if at)


def write_sample(notice: str, out: Writer) -> None:
    if notice:
        out.aside(notice)


def write_cause(cause: Cause | None, out: Writer) -> None:
    if cause:
        out.paragraph(cause.sentence)
        if cause.reason:
            out.quote(cause.reason)


def write_entry(told: Telling, out: Writer) -> None:
    out.paragraph(told.event.summary)
    if told.title:
        out.paragraph("", lead=told.title)
    write_words(told, out)


def write_words(told: Telling, out: Writer) -> None:
    if told.text:
        out.quote(told.text)
    for was in told.earlier:
        out.aside(f"Edited. It read: {was}")


def write_epilogues(epilogues: Sequence[Telling], out: Writer) -> None:
    if epilogues:
        out.heading(2, "Epilogues")
    for told in epilogues:
        out.heading(3, told.event.by)
        write_words(told, out)


def write_terms(level: int, lines: Sequence[str], out: Writer) -> None:
    if lines:
        out.heading(level, "The terms")
        out.bullets(("", line) for line in lines)


def of_narrative(narrative: Narrative, out: Writer) -> None:
    game = narrative.game
    out.heading(1, game.title)
    if dates := dates_of(game.document.begun_at, game.document.ended_at):
        out.aside(dates if game.ended else f"{dates} It is still being played.")
    write_sample(game.sample_notice, out)
    if narrative.premise:
        out.quote(narrative.premise)
    for chapter in narrative.chapters:
        out.heading(chapter.level, chapter.heading)
        for kind, lines in groupby(chapter.lines, lambda line: line.kind):
            if kind == FACT:
                out.bullets((line.lead and f"{line.lead}:", line.text) for line in lines)
            else:
                for line in lines:
                    _line(line, out)


def _line(line: Line, out: Writer) -> None:
    if line.kind == ASIDE:
        out.aside(line.lead)
    elif line.lead and line.kind != POSE:
        out.paragraph("", lead=line.lead)
    if line.text:
        out.quote(line.text)

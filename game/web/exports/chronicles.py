"""What a chronicle says and in what order, whatever its markup."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import groupby

from django.template.defaultfilters import date
from django.utils.timezone import template_localtime  # type: ignore[attr-defined]

from oaths.rules.vocabulary import NoteKind, OathStatus
from parley.core import words
from wars.reads import Aftermath, Status
from wars.rules import fact_words

from ..narratives.parts import ASIDE, FACT, POSE, Line, Narrative
from ..presenters import story, war
from ..presenters.ending import Cause
from ..presenters.telling import Telling
from .writers import Writer


def _day(at: datetime) -> str:
    return date(template_localtime(at), "j F Y")


def _dates(begun: datetime | None, ended: datetime | None) -> str:
    both = (("Begun", begun), ("Ended", ended))
    return "".join(f" {word} on {_day(at)}." for word, at in both if at)


def _sample(notice: str, out: Writer) -> None:
    if notice:
        out.aside(notice)


def _cause(cause: Cause | None, out: Writer) -> None:
    if cause:
        out.paragraph(cause.sentence)
        if cause.reason:
            out.quote(cause.reason)


def _tell(told: Telling, out: Writer) -> None:
    out.paragraph(told.event.summary)
    if told.title:
        out.paragraph("", lead=told.title)
    _words(told, out)


def _words(told: Telling, out: Writer) -> None:
    if told.text:
        out.quote(told.text)
    for was in told.earlier:
        out.aside(f"Edited. It read: {was}")


def _epilogues(epilogues: Sequence[Telling], out: Writer) -> None:
    if epilogues:
        out.heading(2, "Epilogues")
    for told in epilogues:
        out.heading(3, told.event.by)
        _words(told, out)


def _terms(level: int, lines: Sequence[str], out: Writer) -> None:
    if lines:
        out.heading(level, "The terms")
        out.bullets(("", line) for line in lines)


def of_narrative(narrative: Narrative, out: Writer) -> None:
    game = narrative.game
    out.heading(1, game.title)
    if dates := _dates(game.document.begun_at, game.document.ended_at):
        out.aside(dates if game.ended else f"{dates} It is still being played.")
    _sample(game.sample_notice, out)
    if isinstance(game, story.Presented) and game.document.premise:
        out.quote(game.document.premise)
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


def of_war(presented: war.Presented, out: Writer) -> None:
    status, document = presented.status, presented.document
    out.heading(1, presented.title)
    out.aside(f"War {presented.number}.{_dates(document.begun_at, document.ended_at)}")
    _sample(presented.sample_notice, out)
    out.paragraph(presented.last_word or f"{status.score_line}.", lead=presented.standing)
    _cause(presented.cause, out)
    if presented.ended:
        _aftermath(presented.aftermath, out)
        out.heading(2, "The sides")
    _sides(status, out)
    out.heading(2, "The contract")
    for section, text in presented.contract:
        out.heading(3, f"The {section}")
        out.quote(text)
    _terms(3, status.term_lines, out)
    if presented.amendments:
        out.heading(3, "Amendments")
    for amendment in presented.amendments:
        _amendment(amendment, out)
    out.heading(2, "The challenge")
    _beats(presented.prelude, out)
    for turn in presented.turns:
        out.heading(2, f"{turn.label}: {turn.heading}")
        out.aside(_day(turn.beats[0].event.at))
        for sentence in turn.pressed:
            out.aside(sentence)
        _beats(turn.beats, out)
    if presented.ending:
        out.heading(2, "The end")
        _beats(presented.ending, out)
    _epilogues(presented.epilogues, out)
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


def _amendment(amendment: war.Amendment, out: Writer) -> None:
    old, new = amendment.old, amendment.new
    who = f"In turn {amendment.turn}, on {_day(amendment.at)}, the captains"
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
        ("Side", "Captain", "Members", "Score", *["Moves left"] * chests),
        (
            (
                f"{side.title} ({side.name})" if side.title else side.name,
                side.captain.name + (" (stand-in)" if side.stand_in else ""),
                words.listed(member.name for member in side.members),
                side.score,
                *[side.chest] * chests,
            )
            for side in status.sides
        ),
    )


def _beats(beats: Iterable[war.Beat], out: Writer) -> None:
    for beat in beats:
        if beat.facts or beat.colour:
            _facts(beat, out)
        else:
            _tell(beat.told, out)
        if beat.about:
            out.aside(f"The consequence was: {beat.about}")


def _facts(beat: war.Beat, out: Writer) -> None:
    out.paragraph(beat.event.summary)
    disputed = " (disputed)" * beat.disputed
    for told in (line.told for line in beat.facts):
        first, *more = filter(None, f"{told.fact.text} {told.mark}".split("\n"))
        out.paragraph(first, lead=f"Fact {told.fact.number}. {told.lead}{disputed}:")
        for paragraph in more:
            out.paragraph(paragraph)
    if beat.colour:
        out.paragraph(fact_words.COLOUR)
        out.quote("\n".join(beat.colour))


def of_story(presented: story.Presented, out: Writer) -> None:
    document = presented.document
    out.heading(1, presented.title)
    dates = _dates(document.begun_at, document.ended_at)
    out.aside(f"Story {presented.number}, under the {document.rules} rules.{dates}")
    _sample(presented.sample_notice, out)
    if document.premise:
        out.quote(document.premise)
    out.paragraph(presented.standing)
    _cause(presented.cause, out)
    _terms(2, document.term_lines, out)
    out.heading(2, "The players and their Oaths")
    for player, oaths in presented.cast:
        out.heading(3, player.name + (" (left)" if player.left else ""))
        for sworn in oaths:
            _oath(sworn, out)
    for part in presented.parts:
        out.heading(2, part.heading)
        for at, passage in enumerate(part.passages):
            _passage(passage, out, opens_part=at == 0)
    _epilogues([told for told, _ in presented.epilogues], out)
    if presented.clashes:
        out.heading(2, "Who clashed with whom")
        out.table(("Players", "Conflicts", "Won"), map(_clash, presented.clashes))
    _board(presented, out)


def _board(presented: story.Presented, out: Writer) -> None:
    if presented.board:
        out.heading(2, "The board")
    for act, cards in presented.board:
        if act:
            out.heading(3, f"Notes of act {act}")
        out.bullets(map(_note, cards))


def _oath(sworn: story.Sworn, out: Writer) -> None:
    oath = sworn.oath
    target = f", aimed at {oath.target}" if oath.target else ""
    status = "" if oath.status == OathStatus.OPEN else f" ({oath.status})"
    out.paragraph("", lead=f"On {oath.aspect}{target}{status}")
    out.quote(oath.text)
    if sworn.rewordings:
        out.bullets((f"Before {change.cause}:", change.old) for change in sworn.rewordings)


def _passage(passage: story.Passage, out: Writer, *, opens_part: bool) -> None:
    if conflict := passage.conflict:
        rivals = f"{conflict.initiator.name} against {conflict.resister.name}"
        out.heading(3, f"Conflict {conflict.number}: {rivals}")
    elif passage.ends:
        out.heading(3, "The end")
    elif not opens_part:
        out.heading(3, "Between conflicts")
    for told in passage.events:
        _tell(told, out)
    if conflict and not conflict.closed:
        out.aside(f"Conflict {conflict.number} {conflict.standing}.")


def _clash(clash: story.Clash) -> tuple[object, ...]:
    won = f"{clash.first} {clash.first_won}, {clash.second} {clash.second_won}"
    return f"{clash.first} and {clash.second}", clash.conflicts, won


def _note(card: story.Card) -> tuple[str, str]:
    note = card.note
    source = f", by {note.by}" if note.by else "" if note.kind == NoteKind.ACT else f", {note.kind}"
    thread = f", building on note {note.builds_on}" if note.builds_on else ""
    return f"Note {note.number}{source}{thread}:", note.text + "".join(
        f" (Edited. It read: {was})" for was in card.earlier
    )

"""Drawing a war."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from django.utils import timezone

from parley.core import words
from parley.core.record.journal import Event
from parley.core.settings.renaming import renamed
from wars.conf import terms_wording
from wars.reads import Status, exhibits
from wars.reads.advice import Awaited, Outlook
from wars.reads.contracts import Contract
from wars.reads.prompt import acting
from wars.reads.standing import InView
from wars.rules import marks
from wars.rules.counters import Counters
from wars.rules.moves import Phase
from wars.rules.roll import Risk
from wars.rules.terms import TERMS

from ..output.client import Client, columns
from ..output.prompts import Aim
from ..output.screen import Screen

_MOST_PIPS = 6  # A fuller bucket is shown as a number.
_MOST_LEFT = 24


def stage(view: Status) -> str:
    """Where the war stands, in a few words."""
    if view.turn is None:
        return "Void" if view.result and view.result.void else view.phase.value.capitalize()
    attacker = view.turn.captain or view.sides[view.turn.offense].captain.name
    risk = f" ({Risk(view.turn.risk).word} risk)" if view.turn.risk else ""
    return f"{view.turn_name(view.turn.number)}, {attacker} attacks{risk}"


def status(screen: Screen, view: Status, aim: Aim, who: int) -> None:
    screen.heading(view.heading, stage(view))
    if view.sample:
        screen.line(words.sample_notice("war"))
    if view.begun:
        screen.line(f"Score: {view.score_line}. {_phase_or_result(view)}")
        _sides(screen, view)
    else:
        screen.line(f"{view.sides[0].name} has challenged {view.sides[1].name}.")
    _standing(screen, view, who)
    turn = view.turn
    if turn and turn.statement:
        screen.blank().line(f"{turn.captain}, using {turn.using}, at edge {turn.edge:+}:")
        whole = view.phase is Phase.DECLARED or len(turn.statement) <= 300
        screen.quote(turn.statement if whole else words.brief(turn.statement, 300))
    if turn and turn.counters:
        buckets(screen, view, aim, choices=True)
    if view.drafted_facts:
        facts(screen, view)
    elif view.phase is not Phase.SPENDING:
        screen.blank()
    if view.me and view.me.threats and not view.me.captain:
        screen.line("Drafted as a consequence for you:").quote("\n".join(view.me.threats))
    if ahead := view.me and view.me.ahead:
        attack = f"{ahead.risk.word} risk, using {ahead.using}"
        screen.line(f"Your attack for turn {ahead.turn}, at {attack}:").quote(ahead.statement)


def as_news(event: Event, titles: Sequence[str]) -> Event:
    """For above the buckets and the prompt, which say the rest."""
    return replace(event, summary=marks.as_news(event.data.get("marked", event.summary), titles))


def facts(screen: Screen, view: Status) -> None:
    screen.line("The facts so far:").quote(view.drafted_facts or "(None yet.)")


def aftermath(screen: Screen, left: InView) -> None:
    """The latest of each, where there are too many for a screen."""
    lists = {"The facts that stand": left.facts, "The consequences that hold": left.consequences}
    for title, lines in lists.items():
        if lines:
            earlier = (
                f", the latest {_MOST_LEFT} of {len(lines)}" if len(lines) > _MOST_LEFT else ""
            )
            screen.line(f"{title}{earlier}:")
            for line in lines[-_MOST_LEFT:]:
                screen.line(line, indent=4)
            screen.blank()


def standing(view: Status, who: int, but: Collection[int] = ()) -> dict[str, list[str]]:
    """The lines under each heading, `but` for those of some turns."""
    shown = view.standing(who, but)
    lead = "The latest" if shown.partial else "The"
    lists = {"facts that stand": shown.facts, "consequences that hold": shown.consequences}
    return {f"{lead} {title}": lines for title, lines in lists.items() if lines}


def _standing(screen: Screen, view: Status, who: int) -> None:
    """Once it has ended, `aftermath` has more of them."""
    if view.won:
        screen.line("By the contract:").quote(view.won)
    for title, lines in standing(view, who).items() if view.turn else ():
        screen.blank().line(f"{title}:").quote("\n".join(lines))


def _sides(screen: Screen, view: Status) -> None:
    for side in view.sides:
        if side.stand_in or side.title:
            role = "a stand-in as captain" if side.stand_in else "captain"
            screen.line(f"{side.captain.name} is {role} of {side.label}.")
    if view.turn and view.terms["chest"]:
        screen.line(f"Moves left: {view.scored(side.chest or 0 for side in view.sides)}.")
    if said := clock(view):
        screen.line(said).shown.add(Awaited)


def clock(view: Status) -> str:
    """Who has the move, and until when. It is for members, as it tells when a player was away."""
    if not (view.clock and view.me) or view.paused or view.practice:
        return ""
    ends, last, now = view.clock.wait_ends, view.clock.reserve_ends, timezone.now()
    wait = f"ends at {words.moment(ends)}" if now < ends else "is over"
    reserve = f"lasts until {words.moment(last)}" if max(now, ends) < last else "is spent"
    if view.me.captain and view.me.side == view.clock.mover:
        return f"Your wait {wait}, and your reserve {reserve}."
    name = view.sides[view.clock.mover].captain.name
    return f"{name} has the move. The wait {wait}, and the reserve {reserve}."


def _phase_or_result(view: Status) -> str:
    if view.result and view.result.side is not None:
        return f"{view.sides[view.result.side].label} won."
    return view.result.sentence if view.result else f"Phase: {view.phase}."


def buckets(screen: Screen, view: Status, aim: Aim, *, choices: bool) -> None:
    """The row of buckets and what it means as it stands, and perhaps after each possible act."""
    turn, me = view.turn, view.me
    if not (turn and turn.counters):
        return

    def meaning(row: Counters, scores: tuple[int, int]) -> tuple[str, str]:
        outcome = "no outcome" if turn.pressed else "succeeds" if row.succeeds else "fails"
        return outcome, "{}-{}".format(*scores)

    screen.extend(_row(tuple(view.buckets(turn.counters, turn.offense))))
    if turn.projected is None:
        outcome = "succeeded" if turn.counters.succeeds else "failed"
        screen.line(
            f"The attack {'was pressed, so it has no outcome' if turn.pressed else outcome}."
        )
        return
    acts = me.acts if me and choices else ()
    commands = (renamed(each.partition(" =")[0]) for each in aim([acting(a.into) for a in acts]))
    rows = [("as it stands", *meaning(turn.counters, turn.projected))]
    rows += [(c, *meaning(a.counters, a.projected)) for c, a in zip(commands, acts, strict=True)]
    screen.table(("", "", ""), rows)
    if me and acts:
        left = view.sides[me.side].chest
        chest = "" if left is None else f", and your side {words.count(left, 'move')}"
        screen.blank().line(f"You have {me.focus} Focus{chest}.")
    screen.shown |= {exhibits.buckets(view, turn), Outlook}


@lru_cache(maxsize=8)  # Everyone in the war is shown the same row.
def _row(row: tuple[tuple[str, int], ...]) -> Screen:
    labels, pips = [label for label, _ in row], [_pips(count) for _, count in row]
    across = Screen().table(labels, [pips], colours="gggg")
    down = Screen().table(("", ""), zip(labels, pips, strict=True), colours=("w", "g"))
    spoken = Screen().table(labels, [[str(count) for _, count in row]])
    widest = sum(
        max(columns(label), len(drawn)) + 3 for label, drawn in zip(labels, pips, strict=True)
    )

    def lines(client: Client) -> list[str]:
        fitting = across if widest <= client.width else down
        return (spoken if client.screenreader else fitting).lines(client)

    return Screen().blank().add(lines).blank()


def _pips(count: int) -> str:
    if count > _MOST_PIPS:
        return f"o x {count}"
    return " ".join("o" * count) or "none"


def contract_parts(view: Status, whole: Contract) -> Iterator[tuple[str, str]]:
    """Each title and text: as signed, and then as drafted."""
    standing, drafts = dict(whole.signed), dict(whole.drafts)
    if whole.drafted_terms is not None:
        drafts["terms"] = terms_wording(whole.drafted_terms)
    standing["terms"] = terms_wording(whole.terms) if view.begun or "terms" not in drafts else ""
    for kind, signed in standing.items():
        if signed or kind not in drafts:
            yield f"The {kind}", signed or ("(None.)" if view.begun else "(Nothing yet.)")
        if kind in drafts:
            yield (
                f"The {kind}, as {'it would be amended' if view.begun else 'drafted'}",
                drafts[kind],
            )


def contract(screen: Screen, view: Status, whole: Contract) -> None:
    screen.heading(view.heading, "The contract")
    for title, text in contract_parts(view, whole):
        screen.blank().line(f"{title}:").quote(text)
    screen.blank()


def terms(screen: Screen, view: Status, whole: Contract) -> None:
    """Those in force or, before the war begins, those drafted. The prompt shows an amendment."""
    drafted = None if view.begun else whole.drafted_terms
    screen.heading(view.heading, "The terms" + (", as drafted" if drafted else ""))
    screen.table(("Term", "Means"), TERMS.rows(drafted or whole.terms)).blank()


def who(screen: Screen, view: Status) -> None:
    screen.heading(view.heading, stage(view))
    for index, side in enumerate(view.sides):
        chest = "" if side.chest is None else f" and {words.count(side.chest, 'move')} left"
        screen.blank().line(f"With {words.count(side.score, 'point')}{chest}, {side.label}:")
        for _, name, said in roster(view, index):
            screen.line(f"{name} ({said})" if said else name, indent=2)
    screen.blank()


def roster(view: Status, index: int) -> Iterator[tuple[int, str, str]]:
    """Each one's `who`, name and standing: a side's members, then those who are to join it."""
    side = view.sides[index]
    for person in side.members:
        said = [
            ("stand-in captain" if side.stand_in else "captain") if person == side.captain else "",
            "captain from the next opening" if person.name == side.heir else "",
            "leaving" if person.leaving else "",
            f"on holiday until {words.moment(person.back_at)}"
            if person.back_at and view.me
            else "",
            "deleted" if person.gone else "",
        ]
        yield person.who, person.name, ", ".join(filter(None, said))
    for person in side.joining:
        yield person.who, person.name, "joins at the next opening"
    for caller in view.me.callers if view.me and view.me.side == index else ():
        yield caller.who, caller.name, "asks to join" if caller.asking else "invited"

"""Where the marks of the score chart and the map of clashes go. Templates draw them as SVG.

Coordinates are whole numbers under 1,000, which every locale writes the same way.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parley.core import words


class Mark(NamedTuple):
    x: int
    y: int
    label: str = ""


@dataclass(frozen=True)
class Line:
    points: str
    dots: Sequence[Mark]


@dataclass(frozen=True)
class ScoreChart:
    """It is 440 by 230."""

    levels: Sequence[Mark]
    turns: Sequence[Mark]
    lines: Sequence[Line]


_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 420, 14, 200
_MOST_LABELS, _MOST_DOTS, _LEVELS = 8, 25, 4


def score_chart(scores: Sequence[tuple[str, Sequence[int]]]) -> ScoreChart:
    """`scores` holds at least two labels, each with both sides' scores."""
    highest = max(1, *(max(pair) for _, pair in scores))
    step = math.ceil(highest / _LEVELS)
    top, last = step * math.ceil(highest / step), len(scores) - 1

    def x(at: int) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * at / last)

    def y(score: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * score / top)

    def line(side: int) -> Line:
        dots = [Mark(x(at), y(pair[side])) for at, (_, pair) in enumerate(scores)]
        points = " ".join(f"{dot.x},{dot.y}" for dot in dots)
        return Line(points, dots if len(dots) <= _MOST_DOTS else dots[-1:])

    labelled = range(0, len(scores), math.ceil(len(scores) / _MOST_LABELS))
    return ScoreChart(
        levels=[Mark(_LEFT, y(score), str(score)) for score in range(0, top + 1, step)],
        turns=[Mark(x(at), _BOTTOM, scores[at][0]) for at in labelled],
        lines=[line(0), line(1)],
    )


class Seat(NamedTuple):
    at: Mark
    name: Mark
    anchor: str
    rgb: str


class Chord(NamedTuple):
    start: Mark
    end: Mark
    middle: Mark  # Labelled with the number of conflicts.
    width: int


@dataclass(frozen=True)
class ClashMap:
    """It is 440 by 320."""

    seats: Sequence[Seat]
    chords: Sequence[Chord]


_CENTRE, _RADIUS, _NAME_LENGTH, _WIDEST = Mark(220, 160), 120, 12, 9


def clash_map(colours: Mapping[str, str], clashes: Sequence[tuple[str, str, int]]) -> ClashMap:
    """The players round a table, with a line between each two who have met."""
    seats = {}
    for place, (name, rgb) in enumerate(colours.items()):
        angle = math.tau * place / len(colours)
        across = math.sin(angle)
        anchor = "middle" if abs(across) < 0.1 else "start" if across > 0 else "end"
        label = _on_ring(angle, _RADIUS + (24 if anchor == "middle" else 16))
        label = label._replace(label=words.brief(name, _NAME_LENGTH))
        seats[name] = Seat(_on_ring(angle, _RADIUS), label, anchor, rgb)
    chords = []
    for first, second, count in clashes:
        start, end = seats[first].at, seats[second].at
        # Off centre, since the lines between opposite seats all cross at their middles.
        x, y = (round(0.58 * a + 0.42 * b) for a, b in ((start.x, end.x), (start.y, end.y)))
        chords.append(Chord(start, end, Mark(x, y, str(count)), min(2 * count, _WIDEST)))
    return ClashMap(list(seats.values()), chords)


def _on_ring(angle: float, radius: int) -> Mark:
    x, y = _CENTRE.x + radius * math.sin(angle), _CENTRE.y - radius * math.cos(angle)
    return Mark(round(x), round(y))

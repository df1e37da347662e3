"""Building a reply from plain text. It is laid out and escaped for each connection when sent."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import filterfalse
from typing import Any, Self

from wcwidth import ljust

from parley.core.settings.renaming import left_out, renamed
from parley.core.steps import MOST_ADVISED, Hint

from . import portions
from .client import Client, columns, wrap, wrap_all
from .spelling import spell

Block = Callable[[Client], Iterable[str]]
Grid = tuple[tuple[str, ...], ...]

_OR = "   or   "
_GAP = 3


class Tinted(str):
    """A table's cell that has a colour of its own."""

    colour: str

    def __new__(cls, text: str, colour: str) -> Self:
        cell = super().__new__(cls, text)
        cell.colour = colour
        return cell


class Screen:
    """Every argument is plain text: no markup in it takes effect, whoever wrote it.

    A `colour` is an Evennia colour code without its pipe, such as "r" or "520".
    """

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self.steps: tuple[str, ...] = ()
        #: The texts that it shows whole, and the things that it draws, which a prompt leaves out.
        self.shown: set[object] = set()
        #: By game, what its reader will have seen once it is sent.
        self.seen: dict[str, object] = {}

    def __bool__(self) -> bool:
        return bool(self._blocks or self.steps)

    def add(self, block: Block) -> Self:
        """Add lines that are already laid out and escaped."""
        self._blocks.append(block)
        return self

    def extend(self, other: "Screen") -> Self:
        self._blocks += other._blocks
        self.steps = other.steps or self.steps
        self.shown |= other.shown
        self.seen |= other.seen
        return self

    def shared(self) -> Self:
        """Draw what it holds so far once for each kind of client, however many are sent it."""
        blocks = self._blocks
        drawn: dict[Client, list[str]] = {}

        def lines(client: Client) -> list[str]:
            if client not in drawn:
                drawn[client] = _drawn(blocks, client)
            return drawn[client]

        self._blocks = [lines] if blocks else []
        return self

    def blank(self) -> Self:
        return self.add(lambda client: [] if client.screenreader else [""])

    def line(self, text: str, *, colour: str = "", indent: int = 0) -> Self:
        """A sentence or two of ours. It is kept to one paragraph."""
        text = renamed(text).replace("\n", " ")
        return self.add(lambda client: _flow(client, text, indent, indent + 2, colour))

    def paragraph(self, text: str) -> Self:
        """Like `line`, with no indent where it wraps. It may hold names, but no player's prose."""
        text = renamed(text).replace("\n", " ")
        return self.add(lambda client: _flow(client, text, 0, 0))

    def tagged(self, tag: str, text: str, *, colour: str = "") -> Self:
        """A line that begins with its game, as `[War 7] ...`. With no tag, it goes on from one."""
        self.shown.add(text)
        if not tag:
            return self.add(lambda client: _flow(client, renamed(text).replace("\n", " "), 2, 2))
        label = f"[{tag}]"
        whole = f"{label} {renamed(text)}".replace("\n", " ")

        def lines(client: Client) -> list[str]:
            first, *rest = _flow(client, whole, 0, 2, colour)
            return [first.replace(label, f"|y{label}|{colour or 'n'}", 1), *rest]

        return self.add(lines)

    def quote(self, text: str, *, indent: int = 4) -> Self:
        """What a player wrote. Every line is indented, so none can pass for one of ours."""
        self.shown.add(text)
        return self.add(lambda client: _flow(client, text, indent, indent))

    def portion(self, text: str, most: int, *, rest: str, start: int = 0, indent: int = 4) -> Self:
        """Like `quote`, but a text longer than `most` is cut, and the command `rest` is named."""
        self.quote(portions.cut(text, most, start), indent=indent)
        return self.line(f"{rest} has the rest.", indent=indent - 2) if len(text) > most else self

    def heading(self, left: str, right: str = "") -> Self:
        def lines(client: Client) -> list[str]:
            title, aside = (client.showable(part.replace("\n", " ")) for part in (left, right))
            gap = client.width - columns(title) - columns(aside)
            if aside and gap >= _GAP and not client.screenreader:
                return [f"|w{client.escape(title)}|n{' ' * gap}{client.escape(aside)}"]
            return [
                *_flow(client, title, 0, 2, "w"),
                *(_flow(client, aside, 0, 2) if aside else ()),
            ]

        return self.add(lines)

    def table(
        self, header: Sequence[str], rows: Iterable[Sequence[str]], *, colours: Sequence[str] = ()
    ) -> Self:
        """Columns, with a colour for each if given. The last one wraps.

        With a screen reader, or where they don't fit, each cell is a labelled line instead.
        """
        cells = (tuple(header), *map(tuple, rows))
        usual = [*colours, *[""] * len(header)]
        tints = tuple(
            tuple(getattr(cell, "colour", tint) for cell, tint in zip(row, usual, strict=False))
            for row in cells[1:]
        )
        return self.add(lambda client: _table(client, cells, (("w",) * len(header), *tints)))

    def command(self, text: str, *, indent: int = 4) -> Self:
        """A clickable command on a line of its own."""
        return self.add(lambda client: _steps(client, " " * indent, (renamed(text),)))

    def next(self, *steps: Hint) -> Self:
        """What to type now, best first. It always comes last, and only the first two are shown."""
        self.steps = tuple(filterfalse(left_out, dict.fromkeys(map(spell, steps))))
        return self

    def lines(self, client: Client) -> list[str]:
        lines = _drawn(self._blocks, client)
        if self.steps:
            lines += _steps(client, "Next: ", tuple(map(renamed, self.steps[:MOST_ADVISED])))
        return lines

    def render(self, client: Client) -> str:
        return client.sealed("\n".join(self.lines(client)))

    def send(self, character: Any, *, refused: bool = False) -> None:
        if self.seen:
            character.ndb.parley_seen = (character.ndb.parley_seen or {}) | self.seen
        for session in character.sessions.all() or [None]:  # A scripted character has none.
            client = Client.of(session) if session else Client()
            # The marks tell the webclient that no link in this text is a player's, and whether
            # to give them their line back.
            marks = {"parley": True, "refused": True} if refused else {"parley": True}
            character.msg((self.render(client), marks), session=session)


def _drawn(blocks: Iterable[Block], client: Client) -> list[str]:
    lines: list[str] = []
    for block in blocks:
        lines += block(client)
    return lines


@lru_cache(maxsize=32)  # Many players are given the same prompt.
def _flow(client: Client, text: str, first: int, rest: int, colour: str = "") -> tuple[str, ...]:
    typed = client.showable(text).split("\n")
    if client.screenreader:
        lines = [" " * first + line for line in typed]
    else:
        lines = wrap_all(typed, client.width, first, rest)
    escaped = client.escape("\n".join(lines)).split("\n")
    return tuple(_tinted(line, colour) for line in escaped) if colour else tuple(escaped)


def _tinted(text: str, colour: str) -> str:
    return f"|{colour}{text}|n" if colour else text


@lru_cache(maxsize=32)
def _steps(client: Client, label: str, steps: tuple[str, ...]) -> tuple[str, ...]:
    """On one line if they fit. Otherwise the second goes beneath the first, after an `or`."""
    shown = [client.showable(step.replace("\n", " ")) for step in steps]
    too_wide = columns(label + _OR.join(shown)) > client.width
    if too_wide and steps[1:]:
        return *_steps(client, label, steps[:1]), *_steps(client, "   or ", steps[1:])
    if too_wide and client.wraps_commands:
        return _flow(client, label + shown[0], 0, len(label))
    return (label + _OR.join(client.link(step) for step in shown),)


@lru_cache(maxsize=16)
def _table(client: Client, cells: Grid, tints: Grid) -> Sequence[str]:
    header, *rows = [[client.showable(cell.replace("\n", " ")) for cell in row] for row in cells]
    widths = [max(map(columns, column)) for column in zip(header, *rows, strict=True)]
    last_at = 2 + sum(width + _GAP for width in widths[:-1])
    room = client.width - last_at
    if client.screenreader or room < min(widths[-1], 18):
        return [
            line
            for row in rows
            for at, (label, cell) in enumerate(zip(header, row, strict=True))
            if cell
            for line in _flow(client, f"{label}: {cell}" if label else cell, 4 if at else 2, 6)
        ]
    lines = []
    for row, colours in list(zip([header, *rows], tints, strict=True))[0 if any(header) else 1 :]:
        last, *overflow = wrap(row[-1], room)
        padded = [ljust(cell, width + _GAP) for cell, width in zip(row[:-1], widths, strict=False)]
        parts = zip([*padded, last], colours, strict=True)
        lines.append("  " + "".join(_tinted(client.escape(part), tint) for part, tint in parts))
        lines += [" " * last_at + client.escape(more) for more in overflow]
    return lines

"""What a player may do next, as data. Standard library only, so that rules may use it.

The games say which move is open and what it needs. The terminal spells that as a command, and the
panel sends it to clients with its label and inputs.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, StrEnum
from typing import Any, NamedTuple

#: How many steps are put forward at once.
MOST_ADVISED = 2


class InputKind(StrEnum):
    PROSE = "prose"
    LINE = "line"
    WORD = "word"
    NUMBER = "number"
    CHARACTER = "character"  # Anyone in the world.
    PLAYER = "player"  # Someone in this game.
    CARDS = "cards"


class Input(NamedTuple):
    """Something that a player must supply. `label` says what, in a few lower-case words."""

    name: str
    kind: InputKind
    label: str


def prose(label: str) -> Input:
    return Input("text", InputKind.PROSE, label)


def sentence_case(phrase: str) -> str:
    return phrase[0].upper() + phrase[1:]


class BaseMove(Enum):
    """A game's moves and screens. Each member is a phrase, then the inputs that it needs.

    The phrase completes "You may ...".
    """

    __hash__ = object.__hash__  # Enum's own is written in Python, and every prompt asks often.

    def __init__(self, phrase: str, *inputs: Input) -> None:
        self.phrase = phrase
        self.inputs = inputs
        self.key = self.name.lower()
        self.label = sentence_case(phrase)


class Exhibit(NamedTuple):
    """A part of what a step signs. `title` is ours, and `text` may be a player's."""

    title: str
    text: str


@dataclass(init=False, slots=True)
class Step:
    """One move, offered to one player.

    `given` holds what is settled already, such as a `version` or a `player`. A `number` there
    means that game and not the one at hand. Unless told otherwise, the step takes its label from
    the move and `asks` for each of the move's inputs that is not given. `about` is a text that the
    player needs to see to make the move.

    A signature has `exhibits`, which are the whole of what it signs. A surface shows them above
    it, or offers `shown_by` in its place. With no `shown_by` they are only to be read first.
    """

    move: BaseMove
    label: str
    asks: tuple[Input, ...]
    about: str
    exhibits: tuple[Exhibit, ...]
    shown_by: "Step | None"
    given: Mapping[str, Any]

    def __init__(
        self,
        move: BaseMove,
        label: str = "",
        *,
        asks: tuple[Input, ...] | None = None,
        about: str = "",
        exhibits: tuple[Exhibit, ...] = (),
        shown_by: "Step | None" = None,
        **given: Any,
    ) -> None:
        if asks is None:
            asks = move.inputs and tuple(each for each in move.inputs if each.name not in given)
        self.move, self.label, self.asks = move, label or move.label, asks
        self.about, self.exhibits, self.shown_by, self.given = about, exhibits, shown_by, given

    def answered(self, **given: Any) -> "Step":
        """The same step, with these inputs settled too."""
        asks = tuple(each for each in self.asks if each.name not in given)
        return Step(
            self.move,
            self.label,
            asks=asks,
            about=self.about,
            exhibits=self.exhibits,
            shown_by=self.shown_by,
            **{**self.given, **given},
        )


class Detail(str):
    """Words of a prompt that a surface leaves out if it draws the same. A subclass says what."""


class Lesson(tuple[str | Step, ...]):
    """Words that explain a step that comes round often. The terminal says them once."""


#: A step, or a command that the terminal or a host's code has spelled for itself.
Hint = Step | str
#: Our own words. A step among them stands for its command, or for its label where nothing is typed.
Text = str | tuple[str | Step, ...]


def parts(text: Text) -> tuple[str | Step, ...]:
    return (text,) if isinstance(text, str) else text


def joined(separator: str, texts: list[Text]) -> Text:
    """Like `str.join`, leaving out the texts that are empty."""
    return tuple(part for text in texts if text for part in (separator, *parts(text)))[1:]


def plain(text: Text) -> str:
    return "".join(part if isinstance(part, str) else _named(part) for part in parts(text))


def without_detail(text: Text) -> str:
    return " ".join(plain(tuple(p for p in parts(text) if not isinstance(p, Detail))).split())


def _named(step: Step) -> str:
    """A label in lower case is written to run on with its sentence."""
    return step.label if step.label[0].islower() else f"'{step.label}'"


class Proposal(NamedTuple):
    """Steps that stand apart from the next ones, beneath a note of their own."""

    note: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Prompt:
    """Where one viewer stands and what they may do, best first.

    Only the first `advised` steps are put forward, which is none for someone who waits for
    another's move. `tips` tell of others that matter just now. `proposals` are a rival's offers,
    which are not among the steps, so that nobody signs one by doing the next thing.

    `since` is set when something waits on them. `alert` goes at the top of their login.
    """

    notes: tuple[Text, ...]
    steps: tuple[Step, ...]
    since: datetime | None = None
    alert: Text = ""
    proposals: tuple[Proposal, ...] = ()
    tips: tuple[Proposal, ...] = ()
    advised: int = MOST_ADVISED

    @property
    def note(self) -> Text:
        return joined(" ", [*self.notes, *(tip.note for tip in self.tips)])

    @property
    def next(self) -> tuple[Step, ...]:
        return self.steps[: min(self.advised, MOST_ADVISED)]

    @property
    def stands_by(self) -> bool:
        return not self.advised

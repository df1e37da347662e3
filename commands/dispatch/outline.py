"""A text that the editor asks for part by part. Pure."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Outline:
    """`questions` has each part's name and what it asks. `read` finds the parts in a text.

    The first part needs no label. A label that stands alone at the end waits for the next line.
    """

    questions: Mapping[str, str]
    read: Callable[[str], Mapping[str, str]]

    def current(self, text: str) -> str:
        """The part that the next line goes to."""
        _, waiting = self._divide(text)
        return waiting or next(reversed([*self.read(text)]), self._first)

    def begun(self, text: str) -> bool:
        """Has the current part any words yet?"""
        return bool(text.strip()) and not self._divide(text)[1]

    def upcoming(self, text: str) -> str:
        """The part to ask for next, or "" if all are written."""
        done = {self._first, self.current(text), *self.read(text)}
        return next((part for part in self.questions if part not in done), "")

    def advance(self, text: str) -> str:
        return f"{self.finished(text)}\n{self.upcoming(text).capitalize()}:".lstrip("\n")

    def add(self, text: str, typed: str) -> str:
        """A line that opens a part in its own words takes the place of a waiting label."""
        body, waiting = self._divide(text)
        if not waiting:
            return f"{text}\n{typed}" if text else typed
        if not typed.strip():
            return text
        label = typed.partition(":")[0].strip().lower() if ":" in typed else ""
        parts, all_parts = self.read(typed).keys(), self.read(f"{body}\n{typed}").keys()
        if label not in self.questions and (self._first in parts or not parts or parts - all_parts):
            typed = f"{waiting.capitalize()}: {typed.strip()}"
        return f"{body}\n{typed}" if body else typed

    def finished(self, text: str) -> str:
        """The text without a label that nothing followed."""
        return self._divide(text)[0]

    @property
    def _first(self) -> str:
        return next(iter(self.questions))

    def _divide(self, text: str) -> tuple[str, str]:
        lines, waiting = text.split("\n"), ""
        while lines and (last := lines[-1].strip().lower()).endswith(":"):
            if last[:-1] not in self.questions:
                break
            waiting = last[:-1]
            lines.pop()
        return "\n".join(lines), waiting

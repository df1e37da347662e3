"""Terms: the conditions of a game that the server counts. Standard library only.

A game's terms are a dict that holds only those which are on.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .. import words
from ..errors import Refusal

Terms = Mapping[str, Any]

PRIVATE, PUBLIC, INVITED = "members", "public", "invited"

_LONGEST = 400
_OFF = ("none", "off")
_BETWEEN = re.compile(r"(?<![0-9]),|,(?![0-9]{3})|;| and (?=[a-z])| (?=[a-z]+ ?[=:])")
_NAME_FIRST = re.compile(r"([a-z]+)\b ?[=:]? ?(.*)")
_NUMBER_FIRST = re.compile(r"([0-9,]+) ([a-z]+)")
_SECONDS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60}
_SPAN = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,3})?|an? |one ) ?([a-z]+)(?: and | )?")


@dataclass(frozen=True)
class Term:
    name: str
    #: Completes "<name> must be ...".
    allowed: str
    #: The value that was typed, or None if it is not allowed.
    read: Callable[[str], Any]
    #: A value in a plain sentence, and the sentence for when the term is off.
    says: Callable[[Any], str]
    off: str
    #: A value as it would be typed.
    spell: Callable[[Any], str] = str
    #: For the term that says who may join: its sentence while only privacy keeps people out.
    while_private: str = ""
    #: For a term that is a number or a time: what it counts.
    about: str = ""
    #: Its values, if they are few. The first is also what holds while it is off.
    values: tuple[str, ...] = ()
    #: A value in a few words, with `{}` for it as typed.
    brief: str = ""

    def value(self, terms: Terms) -> Any:
        """What holds, or None if nothing does."""
        return terms.get(self.name, self.values[0] if self.values else None)

    def overruled(self, terms: Terms) -> bool:
        private = terms.get(READERS.name) == PRIVATE
        return bool(self.while_private) and private and terms.get(self.name) != INVITED

    def sentence(self, terms: Terms) -> str:
        if self.overruled(terms):
            return self.while_private
        return self.says(terms[self.name]) if self.name in terms else self.off


def counted(
    name: str,
    about: str,
    least: int,
    most: int,
    says: Callable[[int], str],
    off: str,
    *,
    brief: str,
    even: bool = False,
) -> Term:
    def read(typed: str) -> int | None:
        found = re.fullmatch(r"([0-9]{1,9})(?: [a-z]+)?", typed.replace(",", ""))
        value = int(found[1]) if found else -1
        return value if least <= value <= most and not (even and value % 2) else None

    allowed = f"{'an even' if even else 'a whole'} number from {least:,} to {most:,}, or none"
    return Term(name, allowed, read, says, off, about=about, brief=brief)


def one_of(name: str, sentences: Mapping[str, str]) -> Term:
    """The first value is also what holds while the term is off."""

    def read(typed: str) -> str | None:
        found = words.matches(typed, sentences)
        return found[0] if len(found) == 1 else None

    off, allowed = next(iter(sentences.values())), words.listed(sentences, "or")
    says = sentences.__getitem__
    return Term(name, allowed, read, says, off, values=(*sentences,), brief=f"{{}} {name}")


def exact_span(seconds: int) -> str:
    unit = next((unit for unit in ("day", "hour") if not seconds % _SECONDS[unit]), "minute")
    return words.count(seconds // _SECONDS[unit], unit)


def read_span(typed: str) -> float | None:
    """The seconds in a folded text such as "2 days" or "a week and 3 days"."""
    seconds, at = 0.0, 0
    while found := _SPAN.match(typed, at):
        word = found[2].removesuffix("s").replace("hr", "hour").replace("wk", "week")
        if len(units := words.matches(word, _SECONDS)) != 1:
            return None
        seconds += (float(found[1]) if found[1][0].isdigit() else 1) * _SECONDS[units[0]]
        at = found.end()
    return seconds if at == len(typed) else None


def _read_pace(typed: str) -> int | None:
    seconds = read_span(typed) or 0
    fits = _SECONDS["hour"] <= seconds <= 14 * _SECONDS["day"]
    return round(seconds / 60) * 60 if fits else None


PACE = Term(
    "pace",
    "from 1 hour to 14 days, as in pace=2 days, or none",
    _read_pace,
    lambda seconds: f"Whoever is awaited has {exact_span(seconds)} to answer.",
    "Whoever is awaited has this site's usual time to answer.",
    exact_span,
    about="How long anyone may be awaited.",
    brief="{} to answer",
)
READERS = one_of(
    "readers", {PUBLIC: "Anyone may read the record.", PRIVATE: "Only members may read or find it."}
)


def door(name: str, keeper: str = "the host") -> Term:
    """The term that says who may join."""
    invited = f"Joining takes an invitation from {keeper}"
    term = one_of(name, {"open": "Anyone may join.", INVITED: f"{invited}."})
    return replace(term, while_private=f"{invited} for as long as it is private.")


def by_invitation(terms: Terms, name: str) -> bool:
    """A private game is by invitation too. `name` is that of its `door`."""
    return terms.get(name) == INVITED or terms.get(READERS.name) == PRIVATE


class TermTable:
    """The terms that one game has."""

    def __init__(self, *terms: Term) -> None:
        self.terms = {term.name: term for term in terms}

    def changed(self, current: Terms, typed: str, standard: Terms) -> dict[str, Any]:
        """`current`, after `standard`, `none` and any of `name=value`, in the order typed.

        Who may read is changed only by name.
        """
        terms = dict(current)
        for name, value in self.named(typed, standard):
            if name:
                terms[name] = value
            else:
                terms = {**value, READERS.name: terms.get(READERS.name)}
        return {name: terms[name] for name in self.terms if terms.get(name) is not None}

    def named(self, typed: str, standard: Terms) -> Iterator[tuple[str, Any]]:
        """Each term that was typed, with its value or None. A whole set has the name ""."""
        if len(typed) > _LONGEST:
            raise Refusal(f"Terms take {_LONGEST} characters at most. Name each one once.")
        pieces = [piece.strip(' ="') for piece in _BETWEEN.split(words.fold(typed).rstrip("."))]
        for piece in [piece for piece in pieces if piece] or [""]:
            if piece == "standard" or piece in _OFF:
                yield "", {} if piece in _OFF else standard
            else:
                yield self._one(piece, standard)

    def _one(self, piece: str, standard: Terms) -> tuple[str, Any]:
        name, typed = piece, ""
        if found := _NUMBER_FIRST.fullmatch(piece):
            typed, name = found.groups()
        elif found := _NAME_FIRST.fullmatch(piece):
            name, typed = found.groups()
        if len(meant := words.matches(name, self.terms)) != 1:
            raise Refusal(
                f"'{words.brief(name)}' is not a term. Type standard or none, or give a value to "
                f"{words.listed(self.terms, 'or')}. Nothing was changed."
            )
        term, typed = self.terms[meant[0]], typed.strip('"')
        if typed == "standard" or typed in _OFF:
            return term.name, None if typed in _OFF else standard.get(term.name)
        if (value := term.read(typed)) is None:
            given = f", not '{words.brief(typed)}'" if typed else ""
            raise Refusal(
                f"The term {term.name} must be {term.allowed}{given}. Nothing was changed."
            )
        return term.name, value

    def from_setting(self, setting: Any) -> dict[str, Any]:
        """Terms from a string as typed, or from a dict in which a bare pace is in seconds."""
        if isinstance(setting, dict):
            setting = ",".join(f"{name}={self._typed(name, v)}" for name, v in setting.items())
        return self.changed({}, str(setting) or "none", {})

    def _typed(self, name: str, value: Any) -> str:
        return self.terms[name].spell(value) if name in self.terms and type(value) is int else value

    def fault(self, setting: Any) -> str:
        """What is wrong with a setting that holds terms, or ""."""
        try:
            self.from_setting(setting)
        except Refusal as refusal:
            return f"can't be read: {refusal.reason.removesuffix('. Nothing was changed.')}"
        return ""

    def complete(self, terms: Terms) -> dict[str, Any]:
        """Every term, with None for one that is off."""
        return {name: terms.get(name) for name in self.terms}

    def sentences(self, terms: Terms) -> tuple[str, ...]:
        """A sentence for each term that is on."""
        on = (term for name, term in self.terms.items() if name in terms or term.overruled(terms))
        return tuple(term.sentence(terms) for term in on)

    def departures(self, terms: Terms, standard: Terms) -> list[Term]:
        """Those that `standard` would change."""
        others = (term for term in self.terms.values() if term is not READERS)
        return [term for term in others if term.value(terms) != term.value(standard)]

    def wording(self, terms: Terms, standard: Terms) -> str:
        """What is standard in a few words, who may read, and then each departure in full."""
        full = self.departures(terms, standard)
        full += [term for term in self.terms.values() if term.overruled(terms) and term not in full]
        briefs = ", ".join(
            term.brief.format(term.spell(terms[name]))
            for name, term in self.terms.items()
            if name in terms and term not in (*full, READERS)
        )
        usual = f"Standard: {briefs}. " if briefs else ""
        return "\n".join([usual + READERS.sentence(terms), *(t.sentence(terms) for t in full)])

    def rows(self, terms: Terms) -> list[tuple[str, str]]:
        """Every term as it would be typed, beside its sentence."""
        return [
            (f"{name}={term.spell(terms[name]) if name in terms else 'none'}", term.sentence(terms))
            for name, term in self.terms.items()
        ]

"""The words of an Oath, changing exactly one of them, and cutting prose down to a note."""

import re
import unicodedata
from collections import Counter

from parley.core import words
from parley.core.errors import Refusal

# Matched against a mask in which every letter or accent is "a" and every digit is "0".
_WORD = re.compile(r"[a0]+(?:(?:['’-]|(?<=0)[.,](?=0))[a0]+)*")
_PICK = re.compile(r"#\s*([0-9]{1,4})\s*$")
_SENTENCE_END = re.compile(r"""[.!?]["'’”)]*(?= )""")
_GAP = " ... "
_MASKS = {"L": "a", "M": "a", "N": "0"}


def spans(text: str) -> list[tuple[int, int]]:
    """Where each word starts and ends. The punctuation around a word is no part of it.

    A word is letters and digits, with any apostrophe or hyphen inside it.
    """
    mask = "".join(_MASKS.get(unicodedata.category(char)[0], char) for char in text)
    return [found.span() for found in _WORD.finditer(mask)]


def split(text: str) -> list[str]:
    return [text[start:end] for start, end in spans(text)]


def rewrite(oath: str, old: str, new: str) -> str:
    """The Oath with one word changed."""
    pick = _PICK.search(old)
    wanted = _one_word(old[: pick.start()] if pick else old, "Name exactly one word to change.")
    new = _one_word(new, "Put exactly one word in its place.")
    folded = words.fold(wanted)
    found = [(start, end) for start, end in spans(oath) if words.fold(oath[start:end]) == folded]
    shown = words.brief(wanted)
    if not found:
        raise Refusal(f"'{shown}' is not a word of that Oath: {words.brief(oath, 200)}")
    if pick is None and len(found) > 1:
        raise Refusal(
            f"'{shown}' is there {len(found)} times. Say which, from {shown}#1 to "
            f"{shown}#{len(found)}."
        )
    which = int(pick[1]) if pick else 1
    if not 1 <= which <= len(found):
        raise Refusal(
            f"'{shown}' is there {words.count(len(found), 'time')}, so it has no #{which}."
        )
    if words.fold(new) == folded:
        raise Refusal("The new word must differ from the old one.")
    start, end = found[which - 1]
    return oath[:start] + new + oath[end:]


def example(oath: str) -> str:
    """A word that `rewrite` would accept as the old one: the longest."""
    return max(picks(oath), key=lambda pick: len(pick[0]))[1]


def picks(oath: str) -> list[tuple[str, str]]:
    """Each word in order, with the form in which `rewrite` takes it as the old one."""
    found = split(oath)
    uses, seen = Counter(map(words.fold, found)), Counter[str]()
    named = []
    for word in found:
        seen[folded := words.fold(word)] += 1
        named.append((word, word if uses[folded] == 1 else f"{word}#{seen[folded]}"))
    return named


def abridged(text: str, most: int) -> str:
    """On one line. A long text loses its middle, since an outcome's hook tends to come last.

    It is cut between sentences where they fit, or else between words.
    """
    line, room = words.one_line(text), most - len(_GAP)
    if len(line) <= most:
        return line
    cuts = [found.end() for found in _SENTENCE_END.finditer(line)]
    spaces = [at for at, char in enumerate(line) if char == " "]
    end = next(at for at in (*cuts[::-1], *spaces[::-1], room // 2) if at <= room // 2)
    earliest = len(line) - (room - end)
    start = next(at for at in (*cuts, *spaces, earliest) if at >= earliest)
    return f"{line[:end]}{_GAP}{line[start:].lstrip()}"


def _one_word(typed: str, fault: str) -> str:
    found = split(typed)
    if len(found) != 1:
        raise Refusal(fault)
    return found[0]

"""Reading from players' prose what is to follow from an attack, and from a war."""

import re
from collections.abc import Collection, Iterator, Sequence

# Reading what a declaration says will come of success and of failure.

#: With any Markdown: a bullet or heading before it, and emphasis that may close after its text.
_LABEL = re.compile(
    r"(?:^ {0,8}(?:[-+*>]|#{1,6}|[0-9]\.) )?(?<!\w)([*_]{0,3})(intent|success|failure)"
    r"(?:(\1 ?:| ?:\1)| ?:)",
    re.IGNORECASE | re.MULTILINE,
)
_CONDITION = re.compile(
    r"(?<!\w)([*_]{0,3})if ((?:(?!\bif )[^,;:!?\n]){1,60}? )??"
    r"(?:(succeeds?|successful)|fails?|unsuccessful)(?![^\W_])(?:\1 ?[,:]| ?[,:]?\1| ?[,:]?)",
    re.IGNORECASE,
)
_NEGATED = re.compile(r"(?:\bnot|n['\u2019]t) $", re.IGNORECASE)
_OTHERWISE = re.compile(
    r"(?:(?<=[.,;!?\n])|(?<=[.!?][\"\u201d*_])) {0,8}([*_]{0,3})(?:but |and )?"
    r"(?:otherwise|(?:or )?else|if not(?=[,:*_]| then)|if \w+ (?:does|do|is)(?: not|n.t)(?=[,:*_]))"
    r"(?![^\W_])(?:\1[,:]|[,:]?\1)",
    re.IGNORECASE,
)


def outcomes(statement: str) -> dict[str, str]:
    """The parts of a declaration, by "intent", "success" and "failure".

    For an outcome that has no label, "If she succeeds," or "If she fails," in the intent serves,
    and so does "Otherwise," after the other outcome.
    """
    lead, *parts = _LABEL.split(statement)
    labelled = [("intent", lead)] + [
        (label.lower(), text if closed else text.replace(marks, "", 1))
        for marks, label, closed, text in _in_fours(parts)
    ]
    found = {label: text.strip() for label, text in labelled if text.strip()}
    lead, *parts = _CONDITION.split(found.get("intent", ""))
    worded = {
        "failure" if bool(succeeds) == bool(_NEGATED.search(who or "")) else "success": text
        for _, who, succeeds, after in _in_fours(parts)
        if (text := _clause(after))
    }
    if not worded.keys() <= found.keys():
        found = worded | found | {"intent": lead.strip()}
    for told, other in (("success", "failure"), ("failure", "success")):
        if other not in found and (turn := _OTHERWISE.search(text := found.get(told, ""))):
            found |= {
                told: text[: turn.start()].rstrip(" \n,;"),
                other: _clause(text[turn.end() :]),
            }
    return {label: text for label, text in found.items() if text}


def _in_fours(parts: list[str]) -> Iterator[tuple[str, str, str, str]]:
    return zip(parts[::4], parts[1::4], parts[2::4], parts[3::4], strict=True)


def _clause(after: str) -> str:
    text = after.strip(" \n,;").removeprefix("then ")
    return f"... {text}" if text[:1].islower() else text


def outcome(statement: str, *, succeeded: bool, hidden: str) -> str:
    """What the declaration says has come about. One that is `hidden` has a hidden outcome."""
    if statement == hidden:
        return hidden
    return outcomes(statement).get("success" if succeeded else "failure", "")


# Reading what a conflict says each side wins. Where it is in doubt, it says nothing.

#: Where a side's prize is in the conflict: the start and end of each part.
Spans = Sequence[Sequence[int]]

#: Emphasis becomes spaces, so that every word keeps its place.
_PLAIN = str.maketrans("*_\u2018\u2019\u2013\u2014\u00a0", "  ''-- ")
_BULLET = r" {0,12}(?:(?:[-+>\u2022]|#{1,6}|[0-9][.)]) {1,8})?"
_SENTENCE = rf"(?:^|(?<=[.!?;:] )|(?<=[.!?][\"\u201d)] )){_BULLET}"
_RESULT = (
    r"(?P<who>(?:(?!\bif |\. )[^,;:!?\n]){1,80}?) {1,4}"
    r"(?:(?P<wins>wins?|prevails?|(?:is|are) victorious)"
    r"|loses?|(?:is|are) defeated|do(?:es)?(?: not|n't) win)(?: (?:the|this) (?:war|conflict))?"
)
_HEAD = re.compile(
    rf"(?:{_SENTENCE}|(?P<joined>, {{1,4}}))(?:(?:but|and|while|whereas) )?"
    r"(?:(?P<otherwise>otherwise\b|if not(?= {0,4}[,:]))(?: {0,4}[,:])?"
    rf"|(?P<if>(?:if|should) {{1,4}})?{_RESULT}"
    r"(?: {0,4}(?::|-+>? )|(?(if)(?: {0,4}(?:,|$)|(?= (?:then|s?he|they)\b))|(?!))))"
    r"(?: {1,4}then\b)?",
    re.IGNORECASE | re.MULTILINE,
)
#: A new paragraph, or a sentence that may be about some other result.
_OTHER_MATTER = re.compile(
    rf"\n *\n|{_SENTENCE}(?:(?:but |and )?(?:if|should|unless|else|regardless)\b|[^.!?;:\n]{{0,80}}"
    r"\b(?:wins?|victory|prevails?|a draw|a tie|either (?:way|case)|otherwise)\b)",
    re.IGNORECASE | re.MULTILINE,
)
_DOUBTFUL = re.compile(r"\A\W*(?:and|or|but)\b|\bif .{0,80}\b(?:wins?|loses?)\b", re.IGNORECASE)
_PRONOUN = re.compile(r"\b(?:s?he|they|him|his|her|them|their)\b", re.IGNORECASE)
_TRIMMINGS = re.compile(
    r"^(?:the )?(?:(?:team|house|king|queen|prince|princess|lord|lady|sir|captain) )?"
    r"|(?:'s?)? (?:side|team|army|forces|faction|fleet|house|party|men|people)$"
)
_LOOSE_ENDS = re.compile(r"\A[*_]*\s+|(?<![\s,;])[\s,;][\s,;*_#>+-]{0,40}\Z")


def prizes(conflict: str, names: Sequence[Collection[str]]) -> list[Spans]:
    """Each side's prize. `names` has all that each side may be called."""
    text = conflict.translate(_PLAIN)
    heads = list(_HEAD.finditer(text))
    if sum(not head["otherwise"] for head in heads) > 1:  # Then it is a part of some branch.
        heads = [head for head in heads if not (head["otherwise"] and head["joined"])]
    prizes: list[list[Sequence[int]]] = [[], []]
    for at, head in enumerate(heads):
        end = heads[at + 1].start() if at + 1 < len(heads) else len(text)
        word = re.compile(r"\w").search(text, head.end(), end)
        if word is None or (head["joined"] and not _follows(text, heads[:at], head)):
            return [[], []]  # The prizes may come before their conditions.
        other = _OTHER_MATTER.search(text, word.end(), end)
        end = other.start() if other else end
        winner, clause = _winner(heads, at, names), text[head.end() : end]
        if winner is not None and not _DOUBTFUL.search(clause):
            # "He is captured" would seem to be about the winner.
            whole = not head["wins"] and _PRONOUN.search(clause)
            opening = head.start(
                "otherwise" if head["otherwise"] else "if" if head["if"] else "who"
            )
            prizes[winner].append([opening if whole else head.end(), end])
    return [*prizes]


def _follows(text: str, earlier: Sequence[re.Match[str]], head: re.Match[str]) -> bool:
    """Is it in the sentence that the last head began?"""
    return bool(earlier) and not re.search(r"[.!?\n]", text[earlier[-1].end() : head.start()])


def _winner(
    heads: Sequence[re.Match[str]], at: int, names: Sequence[Collection[str]]
) -> int | None:
    head = heads[at]
    if head["otherwise"] or _bare(head["who"]) in ("he", "she", "they"):
        opposite = head["otherwise"] or bool(head["wins"]) != bool(heads[0]["wins"])
        first = _winner(heads, 0, names) if at == 1 and len(heads) == 2 and opposite else None
        return None if first is None else 1 - first
    called = {_bare(head["who"]), *map(_bare, head["who"].split(" and "))}
    sides = [side for side in (0, 1) if called & set(map(_bare, names[side])) - {""}]
    if len(sides) != 1:
        return None
    return sides[0] if head["wins"] else 1 - sides[0]


def _bare(name: str) -> str:
    return _TRIMMINGS.sub("", " ".join(name.translate(_PLAIN).casefold().split()))


def prize_told(conflict: str, spans: Spans, *, hidden: str) -> str:
    """A prize in the conflict's words. None is told while any of its lines is `hidden`."""
    if hidden in conflict:
        return ""
    return "\n".join(_tidy(conflict[start:end]) for start, end in spans)


def _tidy(clause: str) -> str:
    """Without the punctuation and emphasis that belonged to its neighbours."""
    text = _LOOSE_ENDS.sub("", clause)
    for mark in "*_":
        runs = list(re.finditer(rf"[{mark}]+(?![^\W_])|(?<![^\W_])(?<![{mark}])[{mark}]+", text))
        if len(runs) % 2 and not text.startswith(f"{mark} "):
            text = text[: runs[-1].start()] + text[runs[-1].end() :]
    return text[:1].upper() + text[1:]

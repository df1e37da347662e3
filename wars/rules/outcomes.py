"""Reading what a declaration says will come of success and of failure."""

import re
from collections.abc import Iterator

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

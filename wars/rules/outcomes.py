"""Reading what a declaration says will come of success and of failure."""

import re

_LABEL = re.compile(r"\b(intent|success|failure) ?:", re.IGNORECASE)
_CONDITION = re.compile(
    r"\bif (?:(?:(?!\bif )[^,;:!?\n]){1,60}? )??"
    r"(?:(succeeds?|successful)|fails?|unsuccessful)\b ?[,:]?",
    re.IGNORECASE,
)


def outcomes(statement: str) -> dict[str, str]:
    """The parts of a declaration, by "intent", "success" and "failure".

    For an outcome that has no label, "If she succeeds," or "If she fails," in the intent serves.
    """
    lead, *parts = _LABEL.split(statement)
    labelled = [("intent", lead), *zip(map(str.lower, parts[::2]), parts[1::2], strict=True)]
    found = {label: text.strip() for label, text in labelled if text.strip()}
    lead, *parts = _CONDITION.split(found.get("intent", ""))
    worded = {
        "success" if succeeds else "failure": "... " * text[0].islower() + text
        for succeeds, after in zip(parts[::2], parts[1::2], strict=True)
        if (text := after.strip(" \n,;").removeprefix("then "))
    }
    if worded.keys() <= found.keys():
        return found
    return {
        label: text for label, text in (worded | found | {"intent": lead.strip()}).items() if text
    }


def outcome(statement: str, *, succeeded: bool, hidden: str) -> str:
    """What the declaration says has come about. One that is `hidden` has a hidden outcome."""
    if statement == hidden:
        return hidden
    return outcomes(statement).get("success" if succeeded else "failure", "")

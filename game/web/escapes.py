"""Making one line of plain text stay plain in each kind of markup, and readable as source."""

import re

#: Shows as nothing, and keeps a mention or an address from being recognised.
JOINER = "\u2060"

_MARKUP = re.compile(
    r"""
    [\\`*_\[\]<>&|~#$^{}@]
    | :(?=\S)              # an address or an emoji
    | \.(?=[^\W\d])        # a bare domain
    | (?<=[wW]{3})\.
    | ^[-+=:]              # a list, a rule, or the line under a heading
    | (?<=\d)[.)](?=\s|$)(?P<after_digit>)
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"\s*\d+")
_INDENT = re.compile(r"^[ \t]+")
# GitHub looks for these after it has undone the backslashes.
_EMAIL = re.compile(r"(?<=[\w.+-])@(?=[\w.-])")
_MARKDOWN_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def _backslashed(line: str, instead: dict[str, str]) -> str:
    number = _LIST_NUMBER.match(line)

    def escape(found: re.Match[str]) -> str:
        if found["after_digit"] is not None and not (number and number.end() == found.start()):
            return found[0]
        return instead.get(found[0]) or "\\" + found[0]

    return _MARKUP.sub(escape, line)


def _keep_indent(line: str) -> str:
    return _INDENT.sub(lambda found: "&nbsp;" * len(found[0].expandtabs(4)), line)


def markdown(line: str) -> str:
    """For CommonMark and GitHub's additions to it.

    GitHub links an e-mail address whatever its escapes, so one gets an invisible joiner after its
    `@`.
    """
    return _keep_indent(_backslashed(_EMAIL.sub("@" + JOINER, line), _MARKDOWN_ENTITIES))


def discord(line: str) -> str:
    """Discord has no entities, and finds mentions whatever their backslashes."""
    return _backslashed(line.strip(), {"@": "@" + JOINER})


_WIKI = re.compile(
    r"""
    [&<>\[\]{}|=~]
    | ^[*#:;!-]            # a list or a rule
    | ^' | '$ | '(?=')     # italics and bold, ours included
    | _(?=_) | !(?=!)      # a switch such as __NOTOC__, and a table's heading
    | :(?=\S)              # an address
    | I(?=SBN) | R(?=FC) | P(?=MID)  # words that link by themselves
    """,
    re.VERBOSE,
)


def mediawiki(line: str) -> str:
    return _keep_indent(_WIKI.sub(lambda found: f"&#{ord(found[0])};", line))

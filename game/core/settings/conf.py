"""The settings that both games obey."""

import re
from email.utils import parseaddr
from typing import Any

from . import Setting, address, hook, lock, number

HOUR = 3600
DAY = 24 * HOUR
NAME_LENGTH = 120  # The width of the database columns, so not a setting.

IDLE_SECONDS = number(
    "PARLEY_IDLE_SECONDS", 72 * HOUR, "How long a game waits on someone before others may go on."
)
REMIND_SECONDS = number("PARLEY_REMIND_SECONDS", DAY, "When an awaited player is reminded.")
RESERVE_WAITS = number(
    "PARLEY_RESERVE_WAITS",
    4,
    "How many waits a side may run over in a whole war, or a story's player at a stretch.",
    least=0,
    most=100,
)
NUDGE_SECONDS = number("PARLEY_NUDGE_SECONDS", DAY, "The least time between nudges of a player.")
TIMER_SECONDS = number("PARLEY_TIMER_SECONDS", 30, "How often stored deadlines are checked.")
STATEMENT_LENGTH = number("PARLEY_STATEMENT_LENGTH", 4000, "Most characters in a statement.")
SECTION_LENGTH = number(
    "PARLEY_SECTION_LENGTH", 20_000, "Most characters in a contract section or a turn's facts."
)
STATEMENT_LINES = number("PARLEY_STATEMENT_LINES", 100, "Most lines in a statement.", least=3)
SECTION_LINES = number(
    "PARLEY_SECTION_LINES", 500, "Most lines in a contract section, a turn's facts or a scene."
)
SIDE_MEMBERS = number(
    "PARLEY_SIDE_MEMBERS",
    50,
    "Most characters on one side of a war, with those queued or invited. "
    "The last fifth of the places are only for those whom its captain invites.",
)
WATCHERS = number("PARLEY_WATCHERS", 100, "Most watchers of one war or story.", least=0)
SEATS = number(
    "PARLEY_SEATS",
    300,
    "Once this many characters have joined, watched or been asked to one game, a newcomer needs "
    "an invitation. Each side, or a story's host, may send as many.",
)
AMENDMENTS = number("PARLEY_AMENDMENTS", 30, "Most amendments signed in one war.", least=0)
SCENES = number("PARLEY_SCENES", 100, "Most scenes that one character has attached to one game.")
POSES = number(
    "PARLEY_POSES", 1000, "Most poses, scenes and mended texts from one character in one game."
)
TALK_PER_MINUTE = number(
    "PARLEY_TALK_PER_MINUTE",
    30,
    "Most messages from one player in a minute: chat, team talk, poses, scenes, mended texts, "
    "claims, questions, answers, proofs and appeals, and the bundled game's own talk.",
)
CHANGES_PER_MINUTE = number(
    "PARLEY_CHANGES_PER_MINUTE",
    300,
    "Most other free commands from one player in a minute, such as redrafting, cancelling, "
    "joining, bidding or writing tokens. Declaring, approving, acting and signing have no limit. "
    "A player may also write this many of the longest statements' worth of text in a day.",
)
OPEN_GAMES = number("PARLEY_OPEN_GAMES", 20, "Most open wars, and stories, for one character.")
PLAYER_OF = hook(
    "PARLEY_PLAYER_OF", "A function that says which player is behind a character.", "character"
)
NAME_OF = hook(
    "PARLEY_NAME_OF", "A function that gives the name that games and records use.", "character"
)
PLAY_LOCK = lock(
    "PARLEY_PLAY_LOCK",
    "pperm(Player) or not pperm(Guest)",
    "The Evennia lock that a character must pass to take part. The default keeps guests out.",
)
STAFF_PERMISSION = Setting(
    "PARLEY_STAFF_PERMISSION",
    "Admin",
    "The Evennia permission that opens the staff commands.",
    lambda value: "" if isinstance(value, str) and value.isidentifier() else "must be one word",
)


def _names_fault(value: Any) -> str:
    """Evennia's help splits a name at any punctuation but its prefix, and then can't find it."""
    fits = isinstance(value, dict) and all(
        isinstance(name, str) and re.fullmatch(pattern, name)
        for old, new in value.items()
        for name, pattern in (
            (old, r"\+[a-z]+"),
            (old if new is None else new, r"[+@]?[a-z][a-z0-9]*"),
        )
    )
    wanted = 'must map commands to one lower-case word or None, as {"+sheet": "+warsheet"}'
    return "" if fits else wanted


COMMAND_NAMES: Setting[dict[str, str | None]] = Setting(
    "PARLEY_COMMAND_NAMES",
    {},
    "Names of your own choosing for Parley's commands. None leaves a command out.",
    _names_fault,
)


def _sender_fault(value: Any) -> str:
    one_line = isinstance(value, str) and value.isprintable()
    fits = value is None or (one_line and "@" in parseaddr(value)[1])
    return "" if fits else 'must be None or a sender, as "Parley <parley@example.org>"'


EMAIL_FROM: Setting[str | None] = Setting(
    "PARLEY_EMAIL_FROM", None, "The sender of mail. Mail is on when it is set.", _sender_fault
)
SITE_URL = address("PARLEY_SITE_URL", "The start of links in mail and on Discord.")
NOTIFY_DELAY_SECONDS = number(
    "PARLEY_NOTIFY_DELAY_SECONDS",
    600,
    "How long something waits, unseen, before a player is told.",
    least=0,
)
NOTIFY_PER_DAY = number(
    "PARLEY_NOTIFY_PER_DAY",
    4,
    "Most mails to one account in a day. A last warning counts, but is never held back.",
)

"""The settings that both games obey."""

from .settings import Setting, hook, number

HOUR = 3600
DAY = 24 * HOUR
NAME_LENGTH = 120  # The width of the database columns, so not a setting.

IDLE_SECONDS = number(
    "PARLEY_IDLE_SECONDS", 72 * HOUR, "How long a game waits on someone before others may go on."
)
REMIND_SECONDS = number("PARLEY_REMIND_SECONDS", DAY, "When an awaited player is reminded.")
NUDGE_SECONDS = number("PARLEY_NUDGE_SECONDS", DAY, "The least time between nudges of a player.")
TIMER_SECONDS = number("PARLEY_TIMER_SECONDS", 30, "How often stored deadlines are checked.")
STATEMENT_LENGTH = number("PARLEY_STATEMENT_LENGTH", 4000, "Most characters in a statement.")
SECTION_LENGTH = number(
    "PARLEY_SECTION_LENGTH", 20_000, "Most characters in a contract section or a turn's facts."
)
OPEN_GAMES = number("PARLEY_OPEN_GAMES", 20, "Most open wars, and stories, for one character.")
PLAYER_OF = hook(
    "PARLEY_PLAYER_OF", "A function that says which player is behind a character.", "character"
)
STAFF_PERMISSION = Setting(
    "PARLEY_STAFF_PERMISSION",
    "Admin",
    "The Evennia permission that opens the staff commands.",
    lambda value: "" if isinstance(value, str) and value.isidentifier() else "must be one word",
)

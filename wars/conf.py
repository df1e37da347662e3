"""The settings of Wars, and the dice and standard terms that follow from them."""

import re
from typing import Any

from parley.core import words
from parley.core.games.terms import Terms
from parley.core.settings import AtMost, Needs, Setting, hook, number
from parley.core.settings.conf import DAY, NAME_LENGTH

from .rules.roll import CLOSE_TARGETS, Dice, Risk
from .rules.sheet import STAT_NAME, STATS
from .rules.terms import STANDARD, TERMS


def _by_risk(name: str, default: tuple[int, int, int], most: int, meaning: str) -> Setting[Any]:
    def fault(value: Any) -> str:
        fits = (
            isinstance(value, dict)
            and set(value) == set(Risk)
            and all(type(each) is int and 0 <= each <= most for each in value.values())
        )
        return "" if fits else f'must map "low", "med" and "high" to numbers from 0 to {most}'

    return Setting(name, dict(zip(map(str, Risk), default, strict=True)), meaning, fault)


def _stat_names_fault(value: Any) -> str:
    if isinstance(value, dict) and value.keys() <= set(STATS):
        names = [value.get(stat, stat) for stat in STATS]
        usable = {n.lower() for n in names if isinstance(n, str) and re.fullmatch(STAT_NAME, n)}
        if len(usable - {"and", "with", "using"}) == len(STATS):
            return ""
    return f'must map any of {words.listed(STATS)} to a word of its own, as {{"Force": "Might"}}'


def _sheet_stats_fault(value: Any) -> str:
    fits = isinstance(value, dict) and all(
        isinstance(each, str) and 0 < len(each.strip()) <= NAME_LENGTH
        for pair in value.items()
        for each in pair
    )
    return "" if fits else 'must map names to attributes, as {"Might": "stats.might"}'


def _scale_fault(value: Any) -> str:
    fits = value is None or (
        isinstance(value, tuple | list)
        and [type(each) for each in value] == [int] * 3
        and value[0] < value[1] < value[2]
    )
    return "" if fits else "must be None or three rising whole numbers, as (1, 3, 5)"


FOCUS_START = number("PARLEY_FOCUS_START", 10, "A new character's Focus.", least=0, most=10**6)
FOCUS_CAP = number("PARLEY_FOCUS_CAP", 10, "Focus stops growing at this.", least=0, most=10**6)
FOCUS_SECONDS = number("PARLEY_FOCUS_SECONDS", DAY, "The time that one point of Focus takes.")
FOCUS_PER_POINT = number("PARLEY_FOCUS_PER_POINT", 3, "Focus on a token that makes one point.")
TOKENS = number("PARLEY_TOKENS", 500, "Most tokens of their own that one character holds.")
GIFTS_PER_DAY = number("PARLEY_GIFTS_PER_DAY", 20, "Most tokens that one player gives in a day.")
GIFT_GAP_SECONDS = number(
    "PARLEY_GIFT_GAP_SECONDS",
    30 * DAY,
    "How long a gift bars the giver's other characters from giving to the same person.",
)

STAT_NAMES: Setting[dict[str, str]] = Setting(
    "PARLEY_STAT_NAMES",
    {},
    "New names for Force, Grace, Wits and Resolve. Stored sheets keep their values.",
    _stat_names_fault,
)
STAT_START = number("PARLEY_STAT_START", 5, "Each stat at first, and for an edge of 0.", most=10**4)
STAT_MIN = number("PARLEY_STAT_MIN", 1, "The lowest stat that a player sets.", least=0, most=99)
STAT_MAX = number("PARLEY_STAT_MAX", 10, "The highest stat that a player sets.", most=99)
STAT_TOTAL = number("PARLEY_STAT_TOTAL", 20, "The most that a player's stats add up to.")
ASSETS = number("PARLEY_ASSETS", 3, "Most gifts, and most items, on a sheet.", least=0, most=20)
BONUS = number("PARLEY_BONUS", 1, "What a player's own gift or item adds.", least=0, most=99)
BONUS_MAX = number("PARLEY_BONUS_MAX", 3, "The highest bonus that staff set.", least=0, most=99)

EDGE_LIMIT = number("PARLEY_EDGE_LIMIT", 8, "How far an edge goes either way.", least=0, most=20)
ROLL_TARGET = number("PARLEY_ROLL_TARGET", 11, "d20 + edge that favours the offense.", most=40)
RISK_COUNTERS = _by_risk("PARLEY_RISK_COUNTERS", (4, 6, 8), 20, "Counters rolled at each risk.")
RISK_SCORING = _by_risk("PARLEY_RISK_SCORING", (1, 2, 3), 6, "The highest d6 that scores.")
CRITICAL_POINTS = number(
    "PARLEY_CRITICAL_POINTS", 1, "Points for each natural 20.", least=0, most=99
)

REWARD_THRESHOLD = number("PARLEY_REWARD_THRESHOLD", 10, "Least Focus that funds rewards.", least=0)
REWARD_PERCENT = number(
    "PARLEY_REWARD_PERCENT", 30, "The share of spent Focus paid back.", least=0, most=100
)
REWARD_WINNERS_PERCENT = number(
    "PARLEY_REWARD_WINNERS_PERCENT", 75, "The winners' share of that.", least=0, most=100
)

CHALLENGES_PER_HOUR = number("PARLEY_CHALLENGES_PER_HOUR", 10, "Most challenges an hour.")
CHALLENGE_SECONDS = number("PARLEY_CHALLENGE_SECONDS", 7 * DAY, "When a challenge lapses.")
LOCK_SECONDS = number("PARLEY_LOCK_SECONDS", 1800, "When an idle editor's lock can be taken.")
CASHOUT_RETRIES = number(
    "PARLEY_CASHOUT_RETRIES", 1, "Offers left in an opening after a denied cash-out.", least=0
)
DENIALS: Setting[int | None] = Setting(
    "PARLEY_DENIALS",
    3,
    "Declarations denied or withdrawn in a turn before either captain may press. "
    "None turns that off.",
    lambda value: (
        ""
        if value is None or (type(value) is int and value >= 1)
        else "must be a whole number of 1 or more, or None"
    ),
)
WAR_TERMS: Setting[Any] = Setting(
    "PARLEY_WAR_TERMS", STANDARD, "The standard terms of a war. One left out is off.", TERMS.fault
)

SHEET = hook(
    "PARLEY_SHEET", "A function that supplies a character's stats, gifts and items.", "character"
)
SHEET_STATS: Setting[dict[str, str]] = Setting(
    "PARLEY_SHEET_STATS", {}, "Where `wars.attributes.sheet` finds each stat.", _sheet_stats_fault
)
SHEET_SCALE: Setting[tuple[int, int, int] | None] = Setting(
    "PARLEY_SHEET_SCALE",
    None,
    "A poor, an ordinary and a best stat from `PARLEY_SHEET`, for edges of -4, 0 and +5.",
    _scale_fault,
)
RESOLVER = hook("PARLEY_RESOLVER", "A function that replaces the roll.", "attempt", "random")

RULES = (
    AtMost(STAT_MIN, STAT_START, unless=SHEET),
    AtMost(STAT_START, STAT_MAX, unless=SHEET),
    AtMost(STAT_START, STAT_TOTAL, times=len(STATS), unless=SHEET),
    AtMost(BONUS, BONUS_MAX, unless=SHEET),
    Needs(SHEET_STATS, SHEET),
    Needs(SHEET_SCALE, SHEET),
    Needs(SHEET, SHEET_STATS, when="wars.attributes.sheet"),
)


def dice(risk: Risk, *, close: bool = False) -> Dice:
    target = ROLL_TARGET() + (CLOSE_TARGETS[risk] if close else 0)
    return Dice(RISK_COUNTERS()[risk], RISK_SCORING()[risk], target, CRITICAL_POINTS())


def standard_terms(*, hosted: bool | None = None) -> dict[str, Any]:
    """`hosted` says whether a host's resolver makes the roll. By default, if there is one."""
    terms = TERMS.from_setting(WAR_TERMS())
    if RESOLVER() if hosted is None else hosted:
        terms.pop("dice", None)
    return terms


def terms_wording(held: Terms) -> str:
    """The terms as they stand in a contract."""
    return TERMS.wording(held, standard_terms())

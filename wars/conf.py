"""Every number in the rules of wars."""

from typing import Any

from parley.core.conf import DAY
from parley.core.settings import AtMost, Setting, hook, number

from .rules.roll import CLOSE_TARGETS, Dice, Risk
from .rules.sheet import STATS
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

STAT_START = number("PARLEY_STAT_START", 5, "Each stat at first, and for an edge of 0.", most=99)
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
    "Denied declarations in a turn before either captain may press. None turns pressing off.",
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
RESOLVER = hook("PARLEY_RESOLVER", "A function that replaces the roll.", "attempt", "random")

ORDERED = (
    AtMost(STAT_MIN, STAT_START),
    AtMost(STAT_START, STAT_MAX),
    AtMost(STAT_START, STAT_TOTAL, times=len(STATS)),
    AtMost(BONUS, BONUS_MAX),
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

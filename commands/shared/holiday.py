"""`+parley/away`."""

from parley.core import conf, holidays, terms, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from ..dispatch.verb import Verb
from .moves import Move

AWAY, BACK = Step(Move.AWAY), Step(Move.BACK)


def standing(actor: Actor) -> tuple[str, list[Step]]:
    """Whether they are on holiday, and what to type about it."""
    if back := holidays.until(actor.id):
        return holidays.notice(back), [BACK]
    left = holidays.days_left(actor)
    return f"You have {words.count(left, 'day')} of holiday left.", [AWAY] * bool(left)


class Away(Verb):
    """
    Go on holiday: stop every clock that runs on you, in wars and stories.

    Usage:   +parley/away <days>
    Usage:   +parley/away off
    Example: +parley/away 7

    It ends after that many days, or at your next move, and days that you don't
    use are not counted. Talk is no move. The others in your games see when you
    will be back. You can't begin one while you are overdue. Each of your
    characters goes separately, and a day that several are away counts once.
    """

    spells = {Move.AWAY: "{days}", Move.BACK: "off"}
    aliases = ("holiday", "vacation")
    switches = ("off",)

    @classmethod
    def listed(cls) -> bool:
        return conf.AWAY_DAYS() > 0

    def run(self) -> None:
        typed = words.fold(self.args[:100]).strip("= .").removeprefix("for ")
        if self.line.switches or typed in ("off", "0", "back", "end", "no"):
            self.call(holidays.end)
            self.say("Your holiday is over, and your clocks run again.")
            self.screen.next("+todo")
        elif not self.listed():
            raise Refusal("This game has no holidays.", "+parley")
        elif typed:
            back = self.call(holidays.begin, days=_days(typed))
            self.say(
                f"{holidays.notice(back)} "
                "No clock runs on you, and the others in your games are told."
            )
            self.screen.next("+parley", BACK)
        else:
            said, steps = standing(self.actor)
            self.say(said)
            self.screen.next(*steps, *["+parley"] * (not steps))


def _days(typed: str) -> int:
    days, rest = divmod(terms.read_span(typed) or terms.read_span(f"{typed} days") or 0, conf.DAY)
    if rest or not days:
        raise Refusal("Give a whole number of days, as in +parley/away 7.", AWAY)
    return int(days)

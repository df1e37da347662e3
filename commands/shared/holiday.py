"""`+parley/away`."""

from datetime import datetime, timedelta

from django.utils import timezone

from parley.core import words
from parley.core.errors import Refusal
from parley.core.games import clocks, terms
from parley.core.people import Actor
from parley.core.record.models import Holiday
from parley.core.settings import conf
from parley.core.steps import Step

from ..dispatch.verb import Verb
from ..output import spelling
from ..output.adapter import terminal_games
from .moves import Move

MOST_DAYS = 365
AWAY, BACK = Step(Move.AWAY), Step(Move.BACK)
NO_CLOCK = "It stops no clock, so a challenge may lapse meanwhile."


def standing(actor: Actor) -> tuple[str, list[Step]]:
    """Whether they are on holiday, and what to type about it."""
    if back := clocks.holiday_end(actor.id):
        return clocks.holiday_notice(back), [BACK]
    return "You are not on holiday.", [AWAY]


class Away(Verb):
    """
    Tell the others in your wars and stories when you will be back.

    Usage:   +parley/away <days>
    Usage:   +parley/away off
    Example: +parley/away 7

    It stops no clock, so a challenge may lapse meanwhile. The reply says
    whether your reserve covers that long in each game. Where it doesn't, ask
    for a +war/pause or hand over to an ally.
    """

    spells = {Move.AWAY: "{days}", Move.BACK: "off"}
    aliases = ("holiday", "vacation")
    switches = ("off",)

    def run(self) -> None:
        typed = words.fold(self.args[:100]).strip("= .").removeprefix("for ")
        if self.line.switches or typed in ("off", "0", "back", "end", "no"):
            if clocks.holiday_end(self.actor.id) is None:
                raise Refusal("You are not on holiday.")
            self._set(None)
            self.say("Your holiday is over.")
            self.screen.next("+todo")
        elif typed:
            self._set(back := timezone.now() + timedelta(days=_days(typed)))
            self.say(f"{clocks.holiday_notice(back)} Anyone in a game with you is told. {NO_CLOCK}")
            self.screen.next(*self._show_cover(back), "+parley", BACK)
        else:
            said, steps = standing(self.actor)
            self.say(said)
            self.screen.next(*steps)

    def _set(self, back: datetime | None) -> None:
        Holiday.objects.filter(character_id=self.actor.id).delete()
        if back:
            Holiday.objects.create(character_id=self.actor.id, until=back)
        for game in terminal_games().values():
            game.shared.set_holiday(who=self.actor.id, until=back)

    def _show_cover(self, back: datetime) -> list[str]:
        """Returns a step for each game that could be paused, and needs to be."""
        pauses = []
        for game in terminal_games().values():
            own = self.reply.memberships(game)
            for state in game.state.load_all(m.number for m in own if m.playing and not m.invited):
                until = not state.game.practice and state.spared_until(state.find(self.actor.id))
                said = f"Your reserve covers that. {game.meanwhile}".strip()
                if not until:
                    said = "No clock runs on you."
                elif until < back:
                    said = f"Your reserve doesn't cover that. It may end at {words.moment(until)}."
                    if state.game.paused_at:
                        said += " The clock is stopped, but either captain may start it."
                    elif pause := state.moves.__members__.get("PAUSE"):
                        pauses.append(spelling.pinned(Step(pause), state.number))
                self.screen.tagged(state.label, said)
        return pauses


def _days(typed: str) -> int:
    days, rest = divmod(terms.read_span(typed) or terms.read_span(f"{typed} days") or 0, conf.DAY)
    if rest or not days:
        raise Refusal("Give a whole number of days, as in +parley/away 7.", AWAY)
    if days > MOST_DAYS:
        raise Refusal(f"A holiday lasts {MOST_DAYS} days at most.")
    return int(days)

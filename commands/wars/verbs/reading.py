"""The verbs that only read."""

from collections.abc import Sequence

from parley.commands.dispatch import parsing
from parley.commands.shared import record
from parley.core import words
from parley.core.errors import Refusal
from parley.core.games.queries import candidates
from wars import reads
from wars.reads.standing import left_standing
from wars.rules.moves import Move, Phase

from .. import screens
from .base import WarVerb
from .turn import loadout_typed


class Reading(WarVerb):
    writes = False


class Show(Reading):
    """
    +war alone shows where your war stands, and what to type next.

    Usage:   +war [<war>]
    """

    spells = {Move.SHOW: ""}
    name = ""

    def run(self) -> None:
        if self.args and not parsing.is_number(self.args):
            raise Refusal(f"There is no +war {words.brief(self.args)}.", "+war", "+war/help")
        self.named(self.args)
        screens.status(self.screen, self.view, self.reply.aim, self.actor.id)
        if self.view.result and self.view.begun:
            screens.aftermath(self.screen, left_standing(self.view.number, self.actor.id))
        self.show_prompt(whole=True)


class View(Show):
    """
    See where any war that has begun stands.

    Usage:   +war/view <war>
    """

    spells = {Move.VIEW: "{number}"}
    aliases = ("status",)
    in_game = False


class Who(Reading):
    """
    List the members of both sides.

    Usage:   +war/who [<war>]
    """

    spells = {Move.WHO: ""}

    def run(self) -> None:
        self.named(self.args)
        screens.who(self.screen, self.view)
        self.show_prompt()


class List(record.ListVerb, WarVerb):
    spells = {Move.LIST: ""}
    columns = ("Stage", "Score")
    instead = ("+war/begin <captain>", "+war/practice")

    def cells(self, war: reads.Summary) -> tuple[str, ...]:
        playing = war.turn and war.phase is not Phase.ENDED
        return war.turn_name if playing else war.phase.value, war.score_line

    def ways_in(self, wars: Sequence[reads.Summary]) -> list[str]:
        return [f"+war/view {wars[0].number}"]


class Log(Reading):
    """
    Read the war document: every move in order, with its time.

    Usage:   +war/log [<turn>]
    Usage:   +war/log from <entry>

    A long war shows its latest part. Turn 0 is the contract. For a war that
    isn't yours, put its number after a slash, as in +war/log/7.
    """

    spells = {Move.LOG: ""}

    def run(self) -> None:
        view, start = self.view, record.start_typed(self)
        turn = self.number_in(self.args, "turn") if self.args and start is None else None
        self.screen.heading(view.heading, "The record" if turn is None else f"Turn {turn}")
        record.show_record(self, start=start, chapter=turn)


class Odds(Reading):
    """
    Compare the three risks, before anyone spends Focus.

    Usage:   +war/odds [using <stat> [and <item>] [with <gift>]]

    Without a stat it takes your best. You need not be in a war.
    """

    spells = {Move.ODDS: ""}

    def run(self) -> None:
        wars = (
            [self.line.number]
            if self.line.number
            else candidates(self.reply.memberships(self.game))
        )
        number = self.about(wars[0]) if len(wars) == 1 else None
        forecast = reads.forecast(
            self.actor, loadout_typed(self.args), self.view if number else None
        )
        rows = [
            (
                risk.word,
                f"{odds.success:.1%}",
                f"{odds.offense_score + odds.direct_points:.2f}",
                f"{odds.offense_facts:.2f}",
                f"{odds.defense_facts:.2f}",
                f"{odds.defense_score:.2f}",
            )
            for risk, odds in forecast.odds.items()
        ]
        dice = "Close dice. " if forecast.close else ""
        tag = f"War {number}: odds" if number else "Odds"
        self.screen.heading(f"{tag} using {forecast.loadout}", f"{dice}Edge {forecast.edge:+}")
        header = ("Risk", "Success", "Your points", "Your facts", "Their facts", "Their points")
        self.screen.table(header, rows)
        if forecast.samples:
            basis = f"This game has its own roll, so these are estimates from {forecast.samples:,}"
            self.screen.line(f"{basis} trial rolls.")
        else:
            self.screen.line("Averages for your attack. Your points include natural 20s.")
        if number:
            self.show_prompt()
        else:
            self.screen.next("+sheet", "+war/begin <captain>")

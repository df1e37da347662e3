"""`+oath`: swearing, betraying and fulfilling."""

import re
from functools import partial

from oaths import reads
from oaths.rules import terms
from oaths.rules.moves import Move
from oaths.rules.vocabulary import OathKind, Payment
from oaths.services import betrayals, fulfilling, swearing
from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Step

from .. import screens
from .base import AspectVerb, StoryCommand, StoryVerb, named

EARLIER_FOR_ALL = 2
EARLIER_FOR_ONE = 40
_VERSION = re.compile(r"#([0-9]{1,9})(?:\s+|(?==)|$)")
_AT = re.compile(" at ", re.IGNORECASE)


class Show(StoryVerb):
    """
    Read everyone's Oaths, or one player's, with their earlier wordings.

    Usage:   +oath [<player>]
    """

    spells = {Move.OATHS: ""}
    name = ""
    writes = False

    def run(self) -> None:
        players = reads.players(self.number, self.actor)
        if self.args:
            who = named(self, self.args, {player.name: player.who for player in players}, "+oath")
            players = tuple(player for player in players if player.who == who)
        self.screen.heading(f"Story {self.number}: the Oaths")
        screens.premise(self.screen, reads.premise(self.number), brief=True)
        most = EARLIER_FOR_ONE if self.args else EARLIER_FOR_ALL
        screens.oaths(self.screen, players, most_earlier=most)


class Swear(StoryVerb):
    """
    Swear an Oath under the first rules: one to three, before the deal.

    Usage:   +oath/swear <aspect> = <oath>
    Example: +oath/swear Fleet = I will bring peace to the Reach.

    The Aspect is the resource that the Oath draws on. Swear on it again to
    change the words. Under either rules, this also swears again an Oath that
    staff have hidden.
    """

    spells = dict.fromkeys((Move.SWEAR, Move.RESWEAR), "{aspect} = {text}")
    takes_prose = True

    def run(self) -> None:
        self.with_prose(swearing.swear, aspect=self.require_left("Aspect"))


class Personal(StoryVerb):
    """
    Swear your Personal Oath, under the second rules.

    Usage:   +oath/personal <aspect> = <oath>
    Example: +oath/personal Fleet = I will bring peace to the Reach.

    The Aspect is the resource that the Oath draws on. Until the deal, swearing
    again replaces it.
    """

    spells = {Move.PERSONAL: "{aspect} = {text}"}
    takes_prose = True

    def run(self) -> None:
        self.with_prose(swearing.personal, aspect=self.require_left("Aspect"))


class Targeted(StoryVerb):
    """
    Swear your Targeted Oath against another player, under the second rules.

    Usage:   +oath/targeted <aspect> at <player> = <oath>
    Example: +oath/targeted Crown at Bram = Bram will kneel to me.

    Besides the usual way, +oath/leverage over that player fulfils it.
    """

    spells = {Move.TARGETED: "{aspect} at {player} = {text}"}
    takes_prose = True

    def run(self) -> None:
        terms.require(self.view.rules, OathKind.TARGETED)
        self.keep_name_whole()
        aspect, player = self._aim()
        self.with_prose(swearing.targeted, aspect=aspect, who=self.player(player))

    def _aim(self) -> tuple[str, str]:
        """Read `<aspect> at <player>`, where either name may itself hold the word."""
        aim, handles = words.one_line(self.left), reads.handles(self.number, self.actor)
        cuts = [(aim[: at.start()], aim[at.end() :]) for at in _AT.finditer(aim[:300])]
        if not cuts:
            cause = "Name the Aspect, then 'at' and the player that the Oath is aimed at."
            raise Refusal(cause, Step(Move.TARGETED))
        return next((cut for cut in cuts if words.matches(cut[1], handles)), cuts[-1])


class Retarget(StoryVerb):
    """
    Aim your Targeted Oath at someone else, once its target has left.

    Usage:   +oath/retarget <player> [= <new wording>]
    """

    spells = {Move.RETARGET: "{player}"}
    takes_prose = True

    def run(self) -> None:
        terms.require(self.view.rules, OathKind.TARGETED)
        self.call(swearing.retarget, who=self.addressee(*self.steps), text=self.prose)


class Drop(StoryVerb):
    """
    Take back an Oath before the deal.

    Usage:   +oath/drop <aspect>
    """

    spells = {Move.DROP: "{aspect}"}

    def run(self) -> None:
        self.call(swearing.drop, aspect=self.args)


class Rewrite(StoryVerb):
    """
    Pay a lesser betrayal under the second rules, by changing one word.

    Usage:   +oath/rewrite [<aspect>/]<old word> = <new word>
    Example: +oath/rewrite peace = order

    The more you were outbid by, the further the meaning should move. Write
    the#2 for the second "the".
    """

    spells = {Move.REWRITE: "[{aspect}/]{old} = {new}"}

    def run(self) -> None:
        aspect, _, old = self.left.rpartition("/")
        if not (old and self.right):
            raise Refusal("Give the old word and the new one.", *self.usage(self.command))
        self.call(betrayals.rewrite, aspect=aspect.strip(), old=old, new=self.right)


class Suggest(AspectVerb):
    """
    Say what your opponent does to betray their Oath.

    Usage:   +oath/suggest [<aspect> =] <action>
    Example: +oath/suggest You sell the relic to pay your guards.

    The more they were outbid by, the graver it should be.
    """

    spells = {Move.SUGGEST: "[{aspect} = ]{text}"}

    def run(self) -> None:
        self.with_aspect(betrayals.suggest)


class Betray(AspectVerb):
    """
    Describe the betrayal that your opponent suggested.

    Usage:   +oath/betray [#<version>] [<aspect> =] <text>

    After a complete betrayal your Oath takes the words that they dictated.
    If those are unfair, +story/appeal first. With the number that Next: gives,
    it is refused if they have dictated again since you read it.
    """

    spells = {Move.BETRAY: "[#{version} ][{aspect} = ]{text}"}

    def run(self) -> None:
        version = None
        if self._versions and (found := _VERSION.match(self.args)):
            version, self.args = int(found[1]), self.args[found.end() :]
            self.left, _, self.right = (part.strip() for part in self.args.partition("="))
        self.with_aspect(partial(betrayals.betray, version=version))

    def turn_key(self) -> str:
        return " #".join([super().turn_key(), *map(str, self._versions)])

    @property
    def _versions(self) -> list[int]:
        """Those of the Oaths that have been dictated to this player, and are yet to be taken."""
        debts = (debt for conflict in self.view.conflicts for debt in conflict.betrayals)
        return [
            debt.version
            for debt in debts
            if debt.version and debt.debtor == self.me.name and debt.payment == Payment.OWED
        ]


class Submit(StoryVerb):
    """
    Accept a complete betrayal, and keep the cards.

    Usage:   +oath/submit [<aspect>]

    Your opponent suggests what you do and dictates your new Oath. Until you
    +oath/betray, you may still destroy the Aspect instead.
    """

    spells = {Move.SUBMIT: "[{aspect}]"}

    def run(self) -> None:
        self.call(betrayals.submit, aspect=self.left)


class Dictate(AspectVerb):
    """
    Write the new Oath of an opponent who has submitted.

    Usage:   +oath/dictate [<aspect> =] <new oath>

    Under the second rules it must not fulfil either side's Oath. You may
    dictate again until they betray.
    """

    spells = {Move.DICTATE: "[{aspect} = ]{text}"}

    def run(self) -> None:
        self.with_aspect(betrayals.dictate)


class Destroy(AspectVerb):
    """
    Refuse a complete betrayal by destroying the Aspect. It asks to confirm.

    Usage:   +oath/destroy [<aspect> =] <how it is made worthless>

    Every card of it that you or your opponent holds is gone, and its Oath is
    unattainable for ever.
    """

    spells = {Move.DESTROY: "[{aspect} = ]{text}"}
    exact = True
    switches = ("confirm",)

    def run(self) -> None:
        aspect, prose = self.aspect_and_prose()
        doomed = self.call(betrayals.doomed, aspect=aspect)
        self.confirm(
            f"This destroys every {doomed} card that you or your opponent holds, and makes its "
            "Oath unattainable for ever."
        )
        self.with_prose(betrayals.destroy, prose=prose, aspect=aspect)


class Fulfill(StoryVerb):
    """
    Fulfil an Oath, when you hold every card of its Aspect.

    Usage:   +oath/fulfill <aspect> = <announcement>

    You claim it outside a conflict, and are told privately when you can.
    """

    spells = {Move.FULFILL: "{aspect} = {text}"}
    aliases = ("fulfil",)
    takes_prose = True

    def run(self) -> None:
        self.with_prose(fulfilling.fulfill, aspect=self.require_left("Aspect"))


class Leverage(StoryVerb):
    """
    Fulfil your Targeted Oath by rewriting an Oath of its target.

    Usage:   +oath/leverage <their aspect> = <their new oath>

    Under the second rules, it takes seven cards of one of their Aspects, by
    default. Both Oaths must still be open.
    """

    spells = {Move.LEVERAGE: "{aspect} = {text}"}
    takes_prose = True

    def run(self) -> None:
        self.with_prose(fulfilling.leverage, aspect=self.require_left("Aspect"))


class CmdOath(StoryCommand):
    """
    Each Oath draws on an Aspect. Hold all of its cards to fulfil the Oath. If
    an opponent bids more of them than you do, you owe a betrayal. Where more
    than one is owed, name the Aspect first.
    """

    key = "+oath"
    groups = {
        "Swearing": (Show, Swear, Personal, Targeted, Retarget, Drop),
        "Betraying": (Rewrite, Suggest, Betray, Submit, Dictate, Destroy),
        "Fulfilling": (Fulfill, Leverage),
    }

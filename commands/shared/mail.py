"""The verbs of `+parley` that turn mail on and off."""

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import play_lock
from parley.core.settings import conf
from parley.core.steps import Step
from parley.post import addresses, mail
from parley.workarounds.accounts import character_ids

from ..dispatch.verb import Verb
from ..post import review
from .moves import Move

ASK, CONFIRM, OFF = Step(Move.EMAIL), Step(Move.CONFIRM), Step(Move.STOP_MAIL)


def standing(account_id: int) -> tuple[str, list[Step]]:
    """Where an account's mail goes, and what to type about it."""
    row = addresses.of(account_id)
    going = f"Mail goes to {row.confirmed}." if row.confirmed else "Mail is off."
    if row.retired:
        going += f" {addresses.why_retired(row)}"
    if not (row.confirmed or row.pending):
        return going, [ASK]
    asking = [Step(Move.EMAIL, "Change the address")]
    if row.pending:
        going += f" A code was sent to {row.pending}."
        asking.append(Step(Move.EMAIL, "Send a new code", address=row.pending))
    if not addresses.codes_left(account_id=account_id):
        going, asking = f"{going} You can ask for another code tomorrow.", []
    usable = addresses.awaits_code(row) and row.guesses < addresses.GUESSES
    if row.pending and not usable:
        going += " The last one no longer works."
    return going, [CONFIRM, *asking, OFF] if usable else [*asking, OFF]


class MailVerb(Verb):
    @classmethod
    def listed(cls) -> bool:
        return mail.on()

    @property
    def account_id(self) -> int:
        if self.character.account is None:
            raise Refusal("Mail belongs to an account, and this character has none.")
        return int(self.character.account.id)

    def require_mail(self) -> None:
        if not mail.on():
            raise Refusal("This game has not been set up to send mail.", "+parley")


class Email(MailVerb):
    """
    Get mail when a game waits on you and you are offline.

    Usage:   +parley/email <address>
    Usage:   +parley/email off

    It sends a code there, and nothing more until you type +parley/confirm with
    that code. It covers all of your account's characters. Nobody else is shown
    your address.
    """

    spells = {Move.EMAIL: "{address}", Move.STOP_MAIL: "off"}
    aliases = ("mail",)
    switches = ("off",)

    def run(self) -> None:
        typed = words.fold(self.args).strip("= .")
        if self.line.switches or typed in ("off", "stop", "none", "no"):
            if not addresses.stop(self.account_id):
                self.require_mail()
            self.say("Mail is off, and your address is forgotten.")
            self.screen.next("+parley")
            return
        self.require_mail()
        if self.args:
            play_lock.require(self.actor, "+parley")
            addresses.ask(self.account_id, address := addresses.read(self.args))
            self.say(f"A six-digit code is on its way to {address}. Type it here when it comes.")
            self.screen.next(CONFIRM)
        else:
            going, steps = standing(self.account_id)
            self.say(going)
            self.screen.next(*steps)


class Confirm(MailVerb):
    """
    Turn mail on, with the code that +parley/email sent.

    Usage:   +parley/confirm <code>
    """

    spells = {Move.CONFIRM: "{code}"}

    def run(self) -> None:
        self.require_mail()
        left = addresses.confirm(self.account_id, self.args)
        if left is None:
            review.schedule([self.character.id, *character_ids(self.character.account)])
            most = words.count(conf.NOTIFY_PER_DAY(), "mail")
            self.say(
                "Mail is on. You will be told when a game waits on you while you are offline, "
                f"in {most} a day at most, and warned before any deadline."
            )
            self.screen.next("+todo", OFF)
            return
        tries = f"You have {words.count(left, 'try', 'tries')} left."
        cause = f"That is not the code. {tries if left else 'It is now void, so ask for another.'}"
        self.reply.refuse(cause)
        self.screen.next(CONFIRM if left else ASK)

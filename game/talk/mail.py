"""Evennia's mail contrib, between characters only: mail to an account would betray its alts."""

from collections.abc import Generator, Iterable
from typing import Any

from django.conf import settings
from evennia.comms.models import Msg
from evennia.contrib.game_systems.mail import CmdMailCharacter
from evennia.utils.utils import inherits_from

from parley.commands.dispatch.parsing import prose
from parley.commands.output.client import WIDEST, Client, wrap
from parley.core import limits, words
from parley.core.errors import Refusal
from parley.workarounds.senderless_mail import with_senders
from parley.workarounds.unheeded_no import heeding_no

from .room import INDENT

LONGEST_SUBJECT = 60  # A longer one is cut short, and given whole in the letter.


def _inbox(character: Any) -> Any:
    letters = Msg.objects.get_by_tag(category="mail").filter(db_receivers_objects=character)
    return with_senders(letters).order_by("id")


def tell_of_unread(sender: Any, **_: Any) -> None:
    """Receives the signal that a character has come into play."""
    if unread := _inbox(sender).filter(db_tags__db_key="new").count():
        sender.msg(f"You have {unread} unread {'letter' if unread == 1 else 'letters'}: |w@mail|n")


class CmdMail(CmdMailCharacter):
    """
    Write to other characters, whether or not they are here.

    Usage: @mail                                    list your letters
           @mail <number>                           read one
           @mail <names> = <subject>/<text>         write one
           @mail/reply <number> = <text>
           @mail/forward <names> = <number>[/<text>]
           @mail/delete <number>
    Example: @mail Tomas, Sela = Terms/Meet me at the ford.%rCome alone.
    """

    def get_all_mail(self) -> Any:
        return _inbox(self.caller)

    def search_targets(self, namelist: list[str]) -> list[Any]:
        """All of them or none, so that a letter never quietly misses one of its readers."""
        found = [
            each
            for each in super().search_targets([words.one_line(name) for name in namelist])
            if inherits_from(each, settings.BASE_CHARACTER_TYPECLASS)
        ]
        known = {words.fold(each.key) for each in found}
        if unknown := [name for name in namelist if words.fold(name) not in known]:
            raise Refusal(f"Nobody is called '{words.brief(unknown[0])}'. Give the whole name.")
        return found

    def send_mail(self, recipients: Iterable[Any], subject: str, message: str, caller: Any) -> None:
        """The contrib shows a letter as markup, so it is stored as indented plain text."""
        plain = Client().showable
        heading = words.brief(plain(subject), LONGEST_SUBJECT)
        whole = message if heading == words.one_line(plain(subject)) else f"{subject}/{message}"
        lines = plain(limits.section(prose(whole), "letter")).split("\n")
        body = "\n".join(part for line in lines for part in wrap(line, WIDEST, INDENT, INDENT))
        super().send_mail(recipients, heading, body, caller)

    def func(self) -> Generator[str, str, None]:
        try:
            yield from heeding_no(super().func())
        except Refusal as refusal:
            self.msg(Client().showable(f"{refusal} Nothing was sent."))

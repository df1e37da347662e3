"""Letters between characters, stored as Evennia's mail contrib stores them."""

import textwrap
from collections.abc import Generator
from typing import Any

from evennia.commands.default.muxcommand import MuxCommand
from evennia.comms.models import Msg
from evennia.utils.create import create_message

from parley.bundled.talk import door
from parley.bundled.talk.door import Talk
from parley.commands.dispatch import parsing
from parley.commands.output.screen import Screen
from parley.core import limits, people, words
from parley.core.errors import Refusal

LONGEST_SUBJECT = 60  # A longer one is cut short, and given whole in the letter.
MOST_LISTED = 50
QUOTED = "\n---- Original Message ----\n"


def _inbox(character: Any) -> Any:
    letters = Msg.objects.get_by_tag(category="mail").filter(db_receivers_objects=character)
    return letters.filter(db_sender_objects__isnull=False).order_by("id")


def _unread(character: Any) -> Any:
    return _inbox(character).filter(db_tags__db_key="new")


def tell_of_unread(character: Any) -> None:
    if unread := _unread(character).count():
        character.msg(f"You have {words.count(unread, 'unread letter')}: |w@mail|n")


class CmdMail(Talk, MuxCommand):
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

    key = "@mail"
    aliases = ["mail"]
    locks = "cmd:all()"
    switch_options = ("reply", "forward", "fwd", "delete")

    def talk(self) -> Generator[str, str, None] | None:
        left, right = self.lhs or "", self.rhs or ""
        first, slash, rest = right.partition("/")
        if "delete" in self.switches:
            return self._delete(self._letter(left))
        if "reply" in self.switches:
            old = self._letter(left)
            self._send(old.senders, f"RE: {old.header}", right + QUOTED + _text(old))
        elif self.switches:
            hearers, old = self.named(left), self._letter(first)
            self._send(hearers, f"FWD: {old.header}", rest + QUOTED + _text(old))
        elif self.rhs is not None:
            self._send(self.named(left), *((first, rest) if slash else ("", right)))
        elif left:
            self._read(self._letter(left))
        else:
            self._list()
        return None

    def _letter(self, typed: str) -> Any:
        number = parsing.number(typed, "letter's number")
        if not (number and (found := _inbox(self.author)[number - 1 : number])):
            raise Refusal(f"You have no letter {number}. @mail lists them.")
        return found[0]

    def _send(self, hearers: list[Any], subject: str, typed: str) -> None:
        author, heading = self.author, words.brief(subject, LONGEST_SUBJECT)
        whole = typed if heading == words.one_line(subject) else f"{subject}/{typed}"
        account_id = people.account_of(author)
        text = door.admit(account_id, whole, "letter", limits.section, copies=len(hearers))
        for hearer in door.hearing(author, hearers):
            create_message(author, text, receivers=hearer, header=heading, tags=[("new", "mail")])
        door.tell(author, hearers, "You have received a new @mail from {name}.", "", "mail")
        self.reply(
            Screen().line(f"You sent your letter to {words.listed(e.key for e in hearers)}.")
        )

    def _read(self, letter: Any) -> None:
        screen = Screen().heading(
            f"From {letter.senders[0].key}", words.moment(letter.date_created)
        )
        screen.line(f"Subject: {letter.header or '(none)'}")
        self.reply(screen.quote(_text(letter), indent=door.INDENT))
        letter.tags.remove("new", category="mail")
        letter.tags.add("-", category="mail")

    def _list(self) -> None:
        inbox, unread = _inbox(self.author), set(_unread(self.author).values_list("id", flat=True))
        skipped = max(0, inbox.count() - MOST_LISTED)
        rows = [
            (
                str(number),
                "new" if each.id in unread else "",
                each.senders[0].key,
                each.header or "",
            )
            for number, each in enumerate(inbox[skipped:], skipped + 1)
        ]
        listed = Screen().table(("No.", "", "From", "Subject"), rows)
        self.reply(listed if rows else Screen().line("There are no messages in your inbox."))

    def _delete(self, letter: Any) -> Generator[str, str, None]:
        answer = yield f"Delete letter {parsing.number(self.lhs)}? [Y]/N"
        if letter.pk and parsing.agrees(answer):
            letter.delete()
        self.msg("The letter is not deleted." if letter.pk else "The letter is deleted.")


def _text(letter: Any) -> str:
    return textwrap.dedent(letter.message)

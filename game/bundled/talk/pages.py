"""Talk across the game: pages, channels, and who is here."""

from datetime import timedelta
from typing import Any

import evennia
from django.db.models import Q
from evennia.commands.default import account, comms
from evennia.comms.models import Msg
from evennia.utils.create import create_message
from evennia.utils.logger import tail_log_file

from parley.bundled.talk import door
from parley.bundled.talk.door import Talk
from parley.commands.dispatch import parsing
from parley.commands.output import portions
from parley.commands.output.client import Client
from parley.commands.output.screen import Screen
from parley.core import limits, people, words
from parley.core.errors import Refusal
from parley.core.people import blocks, names, rooms

# Pages, which are between characters, and who is here to get one.

MOST_LISTED = 20


class CmdPage(Talk, comms.CmdPage):
    """
    Send a message to other characters, wherever they are. It waits for any who are away.

    Usage: page <names> = <text>
           page <text>        to whoever you last paged
           page [<number>]    list your latest pages
    Example: page Tomas, Sela = Shall we begin?
    """

    def parse(self) -> None:
        """Evennia's has nothing to find that `talk` doesn't."""

    def talk(self) -> None:
        author, typed = self.author, self.typed
        pages = Msg.objects.get_by_tag("page", "comms").order_by("-id")
        if typed in ("", "/list", "/last") or parsing.is_number(typed):
            most = parsing.number(typed) if parsing.is_number(typed) else MOST_LISTED
            self._list(pages, min(most, MOST_LISTED))
            return
        whom, split, rest = typed.partition("=")
        if not split:
            whom, rest = parsing.first_word(typed)
            whom, rest = (whom, rest) if rest and names.is_name(whom) else ("", typed)
        last = None if whom else pages.filter(db_sender_objects=author).first()
        hearers = self.named(whom) if whom else last and last.receivers
        if not hearers:
            raise Refusal("Say whom to page: page <names> = <text>.")
        text, listed = self.admit(rest.strip(), "page"), words.listed(e.key for e in hearers)
        create_message(author, text, receivers=hearers, tags=[("page", "comms")])
        pose = words.posed(text)
        lead = "From afar, {name}" if pose else "{name} pages: "
        door.tell(author, set(hearers) - {author}, lead, pose or text, "page")
        door.tell(author, [author], f"You paged {listed}: ", text, "page")
        if away := [each.key for each in hearers if not people.online(each.id)]:
            self.reply(Screen().line(f"It waits for {words.listed(away)}, who can type page."))

    def _list(self, pages: Any, most: int) -> None:
        """Those of the character, and any that were sent by or to its account."""
        author, screen = self.author, Screen()
        ends = {"db_sender_objects": author, "db_receivers_objects": author}
        ends |= {"db_sender_accounts": self.account, "db_receivers_accounts": self.account}
        own = Q(
            *(Q(pk__in=Msg.objects.filter(**{end: ends[end]})) for end in ends), _connector="OR"
        )
        latest = pages.filter(own).exclude(db_sender_objects__in=blocks.muted_by(author.id))[:most]
        longest = portions.longest(page.message for page in latest)
        for page in reversed(latest):
            by, to = (words.listed(e.key for e in end) for end in (page.senders, page.receivers))
            screen.line(f"{words.moment(page.date_created)}, {by or 'someone'} to {to}:")
            screen.quote(portions.cut(page.message, longest))
        self.reply(screen or screen.line("You have no pages. To send one: page <names> = <text>"))


class CmdWho(Talk, account.CmdWho):
    """
    List the characters who are being played.

    Usage: who

    Staff are shown each connection's account and address too, unless they type doing.
    """

    def talk(self) -> None:
        if self.cmdstring != "doing" and self.account.check_permstring("Admin"):
            account.CmdWho.func(self)
            return
        sessions: Any = evennia.SESSION_HANDLER
        played = {each.puppet for each in sessions.get_sessions() if each.puppet}
        rows = [
            (each.key, words.span(timedelta(seconds=each.idle_time or 0)))
            for each in sorted(played, key=lambda each: each.key.casefold())
            if rooms.visible(each, self.session.puppet or self.account)
        ]
        heading = f"{words.count(len(rows), 'character')} in play"
        self.reply(Screen().heading(heading).table(("Name", "Idle"), rows))


# Channels. An account listens to one, and its character speaks.

HISTORY, MOST_ALIASES = 20, 20


class CmdChannel(Talk, comms.CmdChannel):
    __doc__ = comms.CmdChannel.__doc__

    # A channel's name, description and bans would be further ways to reach other players.
    locks = (
        "cmd:not pperm(channel_banned);admin:perm(Admin);manage:perm(Admin);changelocks:perm(Admin)"
    )

    def talk(self) -> None:
        if len(self.lhslist) > door.MOST_NAMED:
            raise Refusal(f"Name {door.MOST_NAMED} channels at most.")
        comms.CmdChannel.func(self)

    def add_alias(self, channel: Any, alias: str, **kwargs: Any) -> None:
        """Every line that its owner types is matched against each one."""
        if len(self.get_channel_aliases(channel)) >= MOST_ALIASES:
            raise Refusal(f"A channel has {MOST_ALIASES} aliases at most. Use channel/unalias.")
        super().add_alias(channel, limits.name(alias), **kwargs)

    def msg_channel(self, channel: Any, message: str, **_: Any) -> None:
        if not channel.access(self.caller, "send"):
            raise Refusal(f"You may not speak on {channel.key}.")
        author, text = self.author, self.admit(message)
        whole = f"<{channel.key}> {author.key}{words.posed(text) or f': {text}'}"
        hearers = door.hearing(author, channel.subscriptions.online())

        def show(hearer: Any) -> None:
            if hearer in hearers:
                door.show(hearer, whole, "channel", author)

        # A player's account calls `show`. The channel's log and any bots take the one line.
        channel.msg(words.one_line(Client().showable(text)), senders=author, show=show)

    def get_channel_history(self, channel: Any, start_index: int = 0) -> None:
        blocked = tuple(f"{name}: " for *_, name in blocks.listed(people.actor_of(self.author)))
        logged = tail_log_file(channel.get_log_filename(), min(start_index, 1000), HISTORY) or ()
        screen = Screen().heading(f"Lately on {channel.key}")
        for line in (each.partition(" [-] ")[2].strip() for each in logged):
            if line and not line.startswith(blocked):
                screen.quote(line, indent=door.INDENT)
        self.reply(screen)

    def channel_list_who(self, channel: Any) -> list[str]:
        listening = set(channel.subscriptions.online()) - set(channel.mutelist)
        played = {s.puppet for each in listening for s in each.sessions.all() if s.puppet}
        return sorted(each.get_display_name(self.caller) for each in played)

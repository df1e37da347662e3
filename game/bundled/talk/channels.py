"""Channels. An account listens to one, and its character speaks."""

from typing import Any

from evennia.commands.default import comms
from evennia.utils.logger import tail_log_file

from parley.bundled.talk import door
from parley.bundled.talk.door import Talk
from parley.commands.output.client import Client
from parley.commands.output.screen import Screen
from parley.core import limits, people, words
from parley.core.errors import Refusal
from parley.core.people import blocks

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

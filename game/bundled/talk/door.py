"""The one way by which a player's words reach another, outside a war or a story.

They have a length and a rate, stay plain text, and don't reach anyone who has blocked their author.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from parley.commands.dispatch import rate_limits
from parley.commands.dispatch.parsing import prose
from parley.commands.output.client import Client, wrap
from parley.commands.output.screen import Screen
from parley.core import limits, people, words
from parley.core.errors import Refusal
from parley.core.people import blocks, names
from parley.workarounds.accounts import character_ids
from parley.workarounds.markup import typed_args

INDENT = 2
MOST_NAMED = 20

#: How the game's own lines begin, as "[War 7]" and "Next:" do.
_LIKE_OURS = re.compile(r"\s*(?:\[|\w+:)")
#: They would push the author's name off the screen.
_BLANK_LINES = re.compile(r"\n[\s\u200b-\u200d\u2060\u2800\u3164]*\n")


class Talk:
    """Put it first among the bases of a command that carries a player's words. It runs `talk`."""

    caller: Any
    session: Any

    @property
    def author(self) -> Any:
        """The character who speaks. An account never does, as its name would give alts away."""
        found = self.caller if hasattr(self.caller, "location") else self.session.puppet
        if not found:
            raise Refusal("You are out of character. Type ic first.")
        return found

    @property
    def typed(self) -> str:
        return typed_args(self).strip()

    def talk(self) -> Any:
        raise NotImplementedError

    def func(self) -> Any:
        try:
            return self.talk()
        except Refusal as refusal:
            return self.reply(Screen().line(f"Nothing was sent. {refusal}", colour="r"))

    def reply(self, screen: Screen) -> None:
        client = Client.of(self.session) if self.session else Client()
        self.caller.msg(screen.render(client), session=self.session)

    def admit(self, typed: str, what: str = "message") -> str:
        return admit(people.account_of(self.author), typed, what)

    def named(self, typed: str, near: Iterable[Any] = ()) -> list[Any]:
        """All of these characters or none, so that a message never quietly misses a reader.

        Only the name of someone `near` may be cut short.
        """
        if len(listed := typed.split(",")) > MOST_NAMED:
            raise Refusal(f"Name {MOST_NAMED} characters at most.")
        if among := {each.id: each.key for each in near}:
            found = (names.find_among(name, among, self.author, str) for name in listed)
            return [people.character(who) for who in dict.fromkeys(found)]
        hearers, everyone = [], names.all_characters()
        for name in map(words.one_line, listed):
            if not (called := everyone.filter(db_key__iexact=name.strip('*"')).first()):
                raise Refusal(f"Nobody is called '{words.brief(name)}'. Give the whole name.")
            hearers.append(called)
        return list(dict.fromkeys(hearers))


def admit(
    account_id: int | None,
    typed: str,
    what: str,
    limit: Callable[[str, str], str] = limits.statement,
    *,
    copies: int = 1,
) -> str:
    """The words as plain text, counted against the player's rates."""
    player = people.account_key(account_id or 0)
    text = limit(_BLANK_LINES.sub("\n\n", words.clean(prose(typed))), what)
    rate_limits.TALK.require(player)
    rate_limits.WRITING.require(player)
    rate_limits.TALK.count(player)
    rate_limits.WRITING.count(player, len(text) * copies)
    return text


def hearing(author: Any, hearers: Iterable[Any]) -> list[Any]:
    """Those who have not blocked the author. An account has if any of its characters has."""
    muted = blocks.muting(author.id)
    return [each for each in hearers if not (muted and muted & _characters(each))]


def _characters(hearer: Any) -> set[int]:
    return {hearer.id} if hasattr(hearer, "location") else character_ids(hearer)


def tell(author: Any, hearers: Iterable[Any], lead: str, text: str, kind: str) -> None:
    """`{name}` in `lead` is the author, as each hearer knows them."""
    for hearer in hearing(author, hearers):
        show(hearer, lead.replace("{name}", author.get_display_name(hearer)) + text, kind, author)


def show(hearer: Any, whole: str, kind: str, author: Any) -> None:
    for session in hearer.sessions.all() or [None]:
        drawn = _drawn(whole, Client.of(session) if session else Client())
        hearer.msg((drawn, {"type": kind}), from_obj=author, session=session)


@lru_cache(maxsize=16)  # Most of a room has like clients.
def _drawn(text: str, client: Client) -> str:
    """No line of it can pass for one of the game's, which begin at the margin."""
    lines: list[str] = []
    for typed in client.showable(text).split("\n"):
        indent = INDENT if lines or _LIKE_OURS.match(typed) else 0
        if client.screenreader:
            lines.append(" " * indent + typed)
        else:
            lines += wrap(typed, client.width, indent, INDENT)
    return client.sealed(client.escape("\n".join(lines)))

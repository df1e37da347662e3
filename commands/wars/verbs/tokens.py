"""`+token` and `+declare`."""

import re
from functools import partial

from parley.commands.dispatch import parsing
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.dispatch.verb import Verb
from parley.core import names, people, words
from parley.core.errors import Refusal
from parley.core.queries import candidates
from wars import reads
from wars.rules.moves import Move
from wars.services import tokens

from .base import WarVerb
from .sheets import show_lines

MOST_LISTED = 100
MOST_NAMED = 20

_BETWEEN = re.compile(r"(?i),| and ")
_LISTED_NAME = re.compile(r'(?i)\s*(["\u201c].+?["\u201d]|.*?) ?(?:,| and |$)')


class TokenVerb(Verb):
    def token_and(self, joiner: str) -> tuple[int, str]:
        """Read `<n> = <rest>`, `<n> <joiner> <rest>` or `<n> <rest>`."""
        typed, rest = self.left, self.right
        first, others = parsing.first_word(self.args)
        if not parsing.is_number(typed) and parsing.is_number(first):
            typed, rest = first, others
            word, after = parsing.first_word(rest)
            rest = after if word.lower() == joiner else rest
        return self.number_in(typed, "token's number"), rest


class Show(Verb):
    """
    List your tokens, or read one that you hold or have been shown.

    Usage:   +token [<n>]
    Usage:   +token page <page>
    """

    spells = {Move.TOKENS: "", Move.TOKEN: "{token}"}
    name = ""
    writes = False

    def run(self) -> None:
        if self.args and not self.args.lower().startswith("page"):
            self._read(self.number_in(self.args, "token's number"))
            return
        page = max(1, self.number_in(self.args, "page")) if self.args else 1
        held = reads.tokens(self.actor)[(page - 1) * MOST_LISTED :]
        if not held:
            self.say("You hold no tokens." if page == 1 else "There is no such page.")
            self.screen.next("+token/write <title> = ...")
            return
        rows = [
            (
                str(row.number),
                str(row.focus),
                row.title
                + " (practice)" * row.practice
                + (f" (on offer in War {row.on_offer})" if row.on_offer else ""),
            )
            for row in held[:MOST_LISTED]
        ]
        self.screen.heading("Your tokens").table(("Token", "Focus", "Title"), rows)
        more = [f"+token page {page + 1}"] if len(held) > MOST_LISTED else []
        self.screen.next(f"+token {held[0].number}", "+war/spend <token>", *more)

    def _read(self, number: int) -> None:
        token = reads.token(self.actor, number)
        state = "" if token.focus is None else f"{token.focus} Focus"
        self.screen.heading(
            f"Token {number}: {token.title}", "Destroyed" * token.destroyed or state
        )
        self.screen.line(f"Written by {token.author}, {token.written_at:%d %b %Y %H:%M} UTC.")
        if token.text:
            self.screen.quote(token.text)
        if token.lines is None or token.destroyed:
            self.screen.next("+token")
            return
        show_lines(self.screen, token.lines)
        self.screen.next(f"+token/invest {number} = <focus>", f"+war/spend {number}")


class Write(Verb):
    """
    Write a token: a preparation, put on record. It is free, and never changes.

    Usage:   +token/write <title> [= <text>]
    Example: +token/write Hired barges = Twelve, moored below the ford.

    A title alone is enough. End with a bare = to write the text in the editor.
    """

    def run(self) -> None:
        title = parsing.prose(self.left)
        if self.draft or (self.args.endswith("=") and not self.right):
            number = self.with_prose(tokens.write, title=title)
        else:
            number = self.call(tokens.write, title=title, text=self.prose)
        if number:
            self.say(f"Token {number} is written.")
            self.screen.next(f"+token/invest {number} = <focus>", f"+token {number}")


class Invest(TokenVerb):
    """
    Put Focus into a token, for good. In a war, +war/spend turns it into points.

    Usage:   +token/invest <n> = <focus>
    """

    spells = {Move.INVEST: "{token} = {focus}"}

    def run(self) -> None:
        number, typed = self.token_and("with")
        amount = self.number_in(re.sub(r"(?i)focus$", "", typed), "amount of Focus")
        holds, left = self.call(tokens.invest, token_id=number, amount=amount)
        self.say(f"Token {number} now holds {holds} Focus. You have {left} left.")
        self.screen.next(f"+war/spend {number}", f"+token {number}")


class Give(TokenVerb):
    """
    Give a token, with its Focus, to another player's character.

    Usage:   +token/give <n> = <character>

    Your characters share a daily limit on gifts. Once one of them has given
    to someone, the others must wait before they give to the same character.
    """

    def run(self) -> None:
        number, name = self.token_and("to")
        retype = f"{self.stem} {number} = {{}}".format
        to = people.actor_of(names.find_character(name, self.character, retype))
        self.call(tokens.give, token_id=number, to=to)
        self.say(f"You give token {number} to {to.name}.")
        self.screen.next("+token")


class Destroy(Verb):
    """
    Destroy a token. Any Focus on it is lost, so that needs /confirm.

    Usage:   +token/destroy <n>
    """

    exact = True
    switches = ("confirm",)

    def run(self) -> None:
        token = self.call(tokens.destroy, token_id=self.number_in(self.args, "token's number"))
        if token.focus:
            self.confirm(f"The {token.focus} Focus on token {token.pk} would be lost.")
        self.say(f"Token {token.pk} is destroyed.")
        self.screen.next("+token")


class CmdToken(SwitchCommand):
    """A token is a preparation that you write down and fill with Focus ahead of a war."""

    key = "+token"
    verbs = (Show, Write, Invest, Give, Destroy)


class Declare(WarVerb):
    """
    Prove that you have a gift, an item or a token. It costs nothing.

    Usage:   +declare <gift, item or token's number> [to <characters>]
    Example: +declare 12 to Tomas, Sela

    Unless you name characters it goes to your war and its record, or, if you
    are in none, to the room.
    """

    spells = {Move.PROVE: "{what}"}
    name = ""

    def run(self) -> None:
        typed, named = self._split()
        what = parsing.number(typed) if parsing.is_number(typed) else typed
        memberships = [
            membership
            for membership in self.reply.memberships(self.game)
            if membership.playing and not membership.invited
        ]
        if not named and (self.line.number or candidates(memberships)):
            self.call(tokens.declare, what=what)
            return
        if len(named) > MOST_NAMED:
            raise Refusal(f"Name {MOST_NAMED} characters at most.")
        to = [
            names.find_character(name, self.character, partial(self._again, typed, named, at))
            for at, name in enumerate(named)
        ]
        room = self.character.location.contents if self.character.location else []
        present = [obj for obj in room if people.online(obj.id)]
        audience = [people.actor_of(obj) for obj in to or present]
        summary, text, shown = tokens.declare_to(
            actor=self.actor, what=what, to=audience, named=bool(to)
        )
        self.screen.line(summary).quote(text)
        self.say(f"Shown to {words.listed(who.name for who in shown) or 'nobody'}.")

    def _split(self) -> tuple[str, list[str]]:
        """A name on the sheet may itself hold "to", as in "Key to the City"."""
        abilities = reads.sheet(self.actor).abilities
        owned = dict.fromkeys(asset.name for asset in (*abilities.gifts, *abilities.items))
        typed = words.one_line(self.args)
        if words.matches(typed, owned):
            return typed, []
        cuts = [found.span() for found in re.finditer(r"(?i) to |=", typed[:300])]
        known = [cut for cut in cuts if words.matches(typed[: cut[0]], owned)]
        start, end = (known[-1:] or cuts[:1] or [(len(typed), len(typed))])[0]
        return typed[:start].strip(), _listed_names(typed[end:].strip())

    def _again(self, what: str, named: list[str], at: int, name: str) -> str:
        """The line with one of its names replaced."""
        name = f'"{name}"' if _BETWEEN.search(name) else name
        return f"{self.stem} {what} to {', '.join([*named[:at], name, *named[at + 1 :]])}"


def _listed_names(typed: str) -> list[str]:
    """Read `A, B and "C, the Bold"`. A lone name needs no quotes, unless it lists two others."""
    listed = [name for name in _LISTED_NAME.findall(typed[:4000]) if name]
    if listed != [typed] and names.is_name(typed):
        several = 1 < len(listed) <= MOST_NAMED and all(map(names.is_name, listed))
        return listed if several else [typed]
    return listed


class CmdDeclare(SwitchCommand):
    """Showing what you have."""

    key = "+declare"
    verbs = (Declare,)

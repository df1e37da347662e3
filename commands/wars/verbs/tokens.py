"""`+token` and `+declare`."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, partial

from parley.commands.dispatch import parsing
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.dispatch.verb import Verb
from parley.commands.output import portions
from parley.core import people, words
from parley.core.games.queries import candidates
from parley.core.people import names, rooms
from parley.core.settings import conf
from wars import reads
from wars.reads import sheets
from wars.rules.moves import Move
from wars.services import tokens

from . import base
from .base import WarVerb
from .sheets import show_lines

MOST_LISTED = 100

_PAGE = re.compile(r"(?i)page(?: ?#? ?[0-9]+\.?)?")
_BETWEEN = re.compile(r"(?i),| and | & ")


class TokenVerb(Verb):
    def token_and(self, joiner: str, *, whole: bool = False) -> tuple[int, str]:
        """Read `<token> = <rest>`, `<token> <joiner> <rest>` or `<token> <rest>`."""
        if parsing.is_number(self.left):
            return parsing.number(self.left), self.right
        titles = sheets.held(self.actor).values()
        typed, rest = words.name_and_rest(self.args, lambda title: words.same(title, titles))
        if not words.same(typed, titles):
            typed, rest = self._cut(joiner, titles) or (typed, rest)
        return base.held(self, typed, whole=whole), rest

    def _cut(self, joiner: str, titles: Collection[str]) -> tuple[str, str] | None:
        """Divide at a space: after a leading number, or else after the longest title."""
        line = words.one_line(self.args)
        ends = [found.start() for found in re.finditer(" ", line[: conf.NAME_LENGTH + 3])]
        numbered = [end for end in ends[:1] if parsing.is_number(line[:end])]
        known = {} if "=" in line else dict.fromkeys(titles)
        titled = [end for end in ends if words.matches(line[:end], known)]
        if not (cuts := numbered or titled):
            return None
        rest = line[cuts[-1] :].strip()
        word, after = parsing.first_word(rest)
        return line[: cuts[-1]], after if word.lower() == joiner else rest


class Show(Verb):
    """
    List your tokens, or read one that you hold or have been shown.

    Usage:   +token [<n>]
    Usage:   +token page <page>

    In any command, a token's title will do in place of its number.
    """

    spells = {Move.TOKENS: "", Move.TOKEN: "{token}"}
    name = ""
    writes = False

    def run(self) -> None:
        if self.args and not _PAGE.fullmatch(self.args):
            self._read(base.known(self, self.args))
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
                + (" (practice)" if row.practice else "")
                + (f" (on offer in War {row.on_offer})" if row.on_offer else ""),
            )
            for row in held[:MOST_LISTED]
        ]
        self.screen.heading("Your tokens").table(("Token", "Focus", "Title"), rows)
        more = [f"+token page {page + 1}"] if len(held) > MOST_LISTED else []
        self.screen.next(f"+token {held[0].number}", *more, "+war/spend <token>")

    def _read(self, number: int) -> None:
        token = reads.token(self.actor, number)
        state = "" if token.focus is None else f"{token.focus} Focus"
        self.screen.heading(
            f"Token {number}: {token.title}", "Destroyed" if token.destroyed else state
        )
        self.screen.line(f"Written by {token.author}, {words.moment(token.written_at)}.")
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

    spells = {Move.WRITE_TOKEN: "{title}"}
    takes_prose = True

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
        for war, moves in reads.chests(self.actor).items():
            if left < moves:
                chest = words.count(moves, "move")
                self.say(f"That is short of the {chest} in your side's chest in War {war}.")
        self.screen.next(f"+war/spend {number}", f"+token {number}")


class Give(TokenVerb):
    """
    Give a token, with its Focus, to another player's character.

    Usage:   +token/give <n> = <character>

    Your characters share a daily limit on gifts. Once one of them has given
    to someone, the others must wait before they give to the same character.
    """

    spells = {Move.GIVE: "{token} = {player}"}

    def run(self) -> None:
        number, name = self.token_and("to", whole=True)
        retype = f"{self.stem} {number} = {{}}".format
        _, to = names.find_or_point(name, self.character, retype)
        self.call(tokens.give, token_id=number, to=to)
        self.say(f"You give token {number} to {to.name}.")
        self.screen.next("+token")


class Destroy(Verb):
    """
    Destroy a token. Any Focus on it is lost, so that needs /confirm.

    Usage:   +token/destroy <n>
    """

    spells = {Move.DESTROY: "{token}"}
    exact = True
    switches = ("confirm",)

    def run(self) -> None:
        token = self.call(tokens.destroy, token_id=base.held(self, self.args, whole=True))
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

    Usage:   +declare <gift, item or token> [to <characters>]
    Example: +declare 12 to Tomas, Sela

    Unless you name characters it goes to your war and its record, or, if you
    are in none, to the room.
    """

    spells = {Move.PROVE: "{what}"}
    name = ""

    def run(self) -> None:
        typed, named = self._split()
        what = self._what(typed)
        memberships = [
            membership
            for membership in self.reply.memberships(self.game)
            if membership.playing and not membership.invited
        ]
        if not named and (self.line.number or candidates(memberships)):
            self.call(tokens.declare, what=what)
            return
        me = self.character
        hearers = [
            names.find_or_point(name, me, partial(self._again, typed, named, at))
            for at, name in enumerate(named)
        ] or [
            (each, replace(people.actor_of(each), name=rooms.label(each, me)))
            for each in rooms.present(me)
        ]
        to = {actor: rooms.speaker(me, each) for each, actor in hearers}
        summary, text, shown = tokens.declare_to(
            actor=self.actor, what=what, to=to, named=bool(named)
        )
        seen = [who.name for who in shown if named or rooms.visible(people.online(who.id), me)]
        self.screen.line(summary).quote(text)
        self.say(f"Shown to {words.listed(seen) or 'nobody'}.")
        if portions.crowded(text, len(shown)):
            self.say("So many are shown only its start. Name a few to show them the whole.")
            self.screen.next(f"{self.stem} {typed} to <characters>")

    def _what(self, typed: str) -> str | int:
        """A token's number, or else a name on the sheet, which comes before a token's title."""
        if parsing.is_number(typed):
            return parsing.number(typed)
        if words.matches(typed, self._assets) or not words.matches(typed, self._titles):
            return typed
        return base.held(self, typed)

    @cached_property
    def _assets(self) -> dict[str, None]:
        abilities = reads.sheet(self.actor).abilities
        return dict.fromkeys(asset.name for asset in (*abilities.gifts, *abilities.items))

    @cached_property
    def _titles(self) -> dict[str, None]:
        return dict.fromkeys(sheets.held(self.actor).values())

    def _owns(self, typed: str) -> bool:
        if words.matches(typed, self._assets):
            return True
        return not parsing.is_number(typed) and bool(words.matches(typed, self._titles))

    def _split(self) -> tuple[str, list[str]]:
        """A name on the sheet may itself hold "to", as in "Key to the City"."""
        typed = words.one_line(self.args)
        if self._owns(typed):
            return typed, []
        cuts = [found.span() for found in re.finditer(r"(?i) to |=", typed[:300])]
        known = [cut for cut in cuts if self._owns(typed[: cut[0]])]
        start, end = (known[-1:] or cuts[:1] or [(len(typed), len(typed))])[0]
        return typed[:start].strip(), names.each_in(typed[end:])

    def _again(self, what: str, named: list[str], at: int, name: str) -> str:
        """The line with one of its names replaced."""
        name = f'"{name}"' if _BETWEEN.search(name) else name
        return f"{self.stem} {what} to {', '.join([*named[:at], name, *named[at + 1 :]])}"


class CmdDeclare(SwitchCommand):
    """Showing what you have."""

    key = "+declare"
    verbs = (Declare,)

"""What the verbs of wars have in common, such as finding the token that a player names."""

from collections.abc import Mapping

from parley.commands.dispatch import parsing
from parley.commands.dispatch.verb import GameVerb, Verb
from parley.core import words
from parley.core.errors import Refusal
from wars.reads import Status, sheets


class WarVerb(GameVerb[Status]):
    noun = "war"

    def version(self) -> int | None:
        """The `#12` that a handshake may be typed with."""
        return self.number_in(self.args, "version") if self.args else None

    def turn_key(self) -> str:
        return str(self.view.turn.number if self.view.turn else 0)


MOST_CHOICES = 6


def held(verb: Verb, typed: str, *, war: int | None = None, whole: bool = False) -> int:
    """One that they hold. With `whole`, the beginning of a title is not enough.

    Giving and destroying ask for that, since they can't be undone.
    """
    if parsing.is_number(typed):
        return parsing.number(typed)
    return _titled(verb, typed, sheets.held(verb.actor, war=war), whole=whole)


def known(verb: Verb, typed: str) -> int:
    """One that they hold, or else one that they may read."""
    if parsing.is_number(typed):
        return parsing.number(typed)
    titles = sheets.held(verb.actor)
    if not words.same(typed, titles.values()):
        titles = sheets.seen(verb.actor)
    return _titled(verb, typed, titles, whole=False)


def _titled(verb: Verb, typed: str, titles: Mapping[int, str], *, whole: bool) -> int:
    exact = words.same(typed, titles.values())
    meant = exact or words.begun(typed, titles.values())
    found = [number for number, title in titles.items() if title in meant]
    if len(found) == 1 and (exact or not whole):
        return found[0]
    if not typed:
        cause = "Give the token's number or title."
    elif found:
        choices = [f"{number} ({words.brief(titles[number])})" for number in found[:MOST_CHOICES]]
        cause = f"'{words.brief(typed)}' could be token {words.listed(choices, 'or')}. "
        cause += "Give its number."
    else:
        cause = f"No token of yours is called '{words.brief(typed)}'. Give its number or title."
    raise Refusal(cause, *verb.usage(verb.command), "+token")

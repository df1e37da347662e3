"""Finding the token that a player names, by its number or its title."""

from collections.abc import Mapping

from parley.commands.dispatch import parsing
from parley.commands.dispatch.verb import Verb
from parley.core import words
from parley.core.errors import Refusal
from wars.reads import token_titles

MOST_CHOICES = 6


def held(verb: Verb, typed: str, *, war: int | None = None, whole: bool = False) -> int:
    """One that they hold. With `whole`, the beginning of a title is not enough.

    Giving and destroying ask for that, since they can't be undone.
    """
    if parsing.is_number(typed):
        return parsing.number(typed)
    return _titled(verb, typed, token_titles.held(verb.actor, war=war), whole=whole)


def known(verb: Verb, typed: str) -> int:
    """One that they hold, or else one that they may read."""
    if parsing.is_number(typed):
        return parsing.number(typed)
    titles = token_titles.held(verb.actor)
    if not words.same(typed, titles.values()):
        titles = token_titles.seen(verb.actor)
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

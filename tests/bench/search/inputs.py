"""The three kinds of input, and every one that the registries of verbs, routes and pages name."""

import itertools
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import quote

from django.conf import settings
from django.urls import URLResolver, get_resolver

from parley.commands.dispatch.drafts import ESCAPE
from parley.commands.editor.keys import KEYS
from parley.commands.output.adapter import terminal_games
from parley.commands.output.spelling import commands, verb_of
from parley.commands.panel import reading
from parley.commands.wars.panel import card
from parley.core import people
from parley.core.errors import Refusal
from parley.post import addresses
from parley.post.models import Address
from tests.reliability.positions import STAFF, SWORN, WARRIORS
from wars import reads

VERBS, ROUTES, DESK, PANEL = "Verbs", "Routes", "Routes of the admin", "Inputs of the panel"
CASTS = {"war": WARRIORS, "story": SWORN}
#: How the routes begin that don't concern such a game.
OTHERS = {"war": "(stories|oaths)", "story": "wars"}

_serial = itertools.count(10**8)


def filled(template, values):
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], 1)), template)


@dataclass(frozen=True)
class Typed:
    """A line. One that is too long for the Portal goes as the webclient's forms send it."""

    who: str
    template: str
    kind = VERBS

    @property
    def target(self):
        if not self.template.startswith("+"):
            return self.template.split()[0] if self.template[0] == ":" else "a line in the editor"
        command, verb = verb_of(self.template)
        return commands()[command].spelled(verb.name)

    def prepare(self, stage, values):
        """A function that gives the input, and returns the refusal or ""."""
        line = filled(self.template, values)
        short = len(line.encode()) <= settings.MAX_CHAR_LIMIT

        def give():
            if short:
                stage.send(self.who, "text", line)
            else:
                stage.send(self.who, "parley_send", id=str(next(_serial)), line=line)
            return stage.replies[0].refusal if stage.replies else "It was not run."

        return give


@dataclass(frozen=True)
class Fetched:
    who: str
    template: str
    target: str

    @property
    def kind(self):
        return DESK if self.who == "staff" else ROUTES

    def prepare(self, stage, values):
        path = filled(self.template, {**values, "text": quote(values["text"][:1500])})
        if "unsubscribe" in path:
            path = addresses.unsubscribe_link(Address(pk=1), "mira@example.org")

        def give():
            response = stage.browsers[self.who].get(path)
            response.getvalue()
            return "" if response.status_code in (200, 301) else f"Status {response.status_code}."

        return give


@dataclass(frozen=True)
class Asked:
    """One of the panel's input functions. `parley_send` is tried with every long line."""

    who: str
    function: str
    page: str = ""
    game: str = ""
    move: str = ""
    kind = PANEL

    @property
    def target(self):
        return " ".join(filter(None, [self.function, self.game, self.page]))

    @property
    def template(self):
        return f"{self.target} {self.move} {{text}}"

    def prepare(self, stage, values):
        text, number = values["text"], values.get("n", 1)
        sent = {"page": self.page, "game": self.game, "number": number, "move": self.move}
        sent |= {"search": text, "command": text, "values": {"text": text}}
        if self.function == "parley_write":
            sent = {"war": number, "section": self.page, "text": text.replace("%r", "\n")}
            sent["stamp"] = self._stamp(stage, number)

        def give():
            stage.send(self.who, self.function, **sent)
            answer = stage.answers[self.function][1]
            if self.function == "parley_panel":
                stage.send(self.who, self.function, on=False)
            if answer.get("result", "saved") != "saved":
                return stage.answers.get("text", [["Not saved."]])[0][0]
            return answer.get("refusal", "")

        return give

    def _stamp(self, stage, number):
        actor = people.actor_of(stage.players[self.who].character)
        with suppress(Refusal):
            return card.stamps(reads.status(number, actor)).get(self.page)


# Guesses: for each target, a function that makes up an input for a war or a story.


def guessers():
    """By kind and target."""
    found = {}
    for family in commands().values():
        for name in family.by_name():
            found[VERBS, family.spelled(name)] = _Verb(family, name).guess
    for key, _ in KEYS:
        if key[0] == ":" and not key.startswith(ESCAPE):
            line = re.sub("text|new", "{text}", key).replace("old", "a").replace("2", "1")
            found[VERBS, key.split()[0]] = _by_anyone(lambda who, line=line: Typed(who, line))
    for route in _routes(get_resolver().url_patterns):
        who = "staff" if route.startswith("/admin/") else "a visitor"
        found[DESK if who == "staff" else ROUTES, route] = _route(who, route)
    for function, page, game in _panel_inputs():
        found[PANEL, Asked("", function, page, game).target] = _asking(function, page, game)
    return found


def _by_anyone(make):
    return lambda random, noun: make(random.choice(CASTS[noun]))


class _Verb:
    """Fills in a usage line of the verb's help."""

    #: What to put in a blank, by the words in it. Any other takes a text.
    BLANKS = (
        ("^bucket", ("yourfacts", "theirfacts", "yourscore")),
        ("^address", ("mira@example.org",)),
        ("^stat", ("force", "wits")),
        ("aspect", ("Fleet", "Crown", "Faith", "Blade", "Coin", "Spies")),
        ("^cards", ("1 Fleet",)),
        ("^gift, item", ("{token}",)),
        ("^(captain|player|character|side)", ("{someone}",)),
        (r"^\+n", ("+1",)),
        ("^(war|number)$", ("{n}",)),
        ("^(n|token)$", ("{token}", "{consequence}", "1")),
        ("^note$", ("{note}",)),
        ("^(count|focus|page|turn|scene|entry|fact's.*|days|code)$", ("1",)),
        ("^conflicts", ("30",)),
    )

    def __init__(self, family, name):
        self.family, self.verb, self.stem = family, family.by_name()[name], family.spelled(name)

    def guess(self, random, noun):
        if getattr(self.verb, "noun", noun) != noun:
            return None
        pick, cast = random.choice, CASTS[noun]
        line = pick(self.verb.usage(self.family.standard) or (self.stem,))
        line = line.replace("[#<version>]", "").replace("<term>=<value>", "pace=9 days")
        while "[" in line:
            line = re.sub(r"\[([^][]*)]", lambda found: pick([found[1], ""]), line)
        line = re.sub(r"<([^<>]*)>", lambda found: self._value(pick, found[1]), line)
        line = re.sub(r"(\S+) or (\S+)", lambda found: found[pick([1, 2])], line)
        line = re.sub("{someone}", lambda _: pick([*cast, *cast, "Extraaa", STAFF]), line)
        stem, _, args = " ".join(line.split()).partition(" ")
        stem += "/confirm" * ("confirm" in self.verb.switches)
        staff = "perm(" in self.family.locks
        return Typed(STAFF if staff else pick([*cast, *cast, STAFF]), f"{stem} {args}".strip())

    def _value(self, pick, blank):
        return next((pick(v) for kind, v in self.BLANKS if re.search(kind, blank)), "{text}")


def overlong(typed):
    """The same verb, with long texts where it expects names and numbers."""
    if typed.kind != VERBS:
        return []
    stem = typed.template.split()[0] if typed.template[0] in "+:" else ""
    return [Typed(typed.who, f"{stem} {args}".strip()) for args in ("{text}", "{text} = {text}")]


def reader(made, noun):
    """If the input only reads, the same from whoever has most to be shown. Otherwise None."""
    if made.kind in (ROUTES, DESK):
        return made
    if made.kind == PANEL:
        return replace(made, who=CASTS[noun][0]) if made.function == "parley_read" else None
    verb = verb_of(made.template)[1] if made.template[0] == "+" else None
    if verb is None or (verb.writes and verb.name != "texts"):
        return None
    return made if made.who == STAFF else replace(made, who=CASTS[noun][0])


def _routes(patterns, start="/"):
    """Every address whose view is Parley's, or belongs to a model of Parley's in the admin."""
    for each in patterns:
        route = start + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, route)
        elif each.callback.__module__.startswith("parley") or route.startswith("/admin/parley_"):
            yield route


def _route(who, route):
    def guess(random, noun):
        if re.match(f"/(admin/parley_)?{OTHERS[noun]}", route):
            return None
        path = re.sub(r"<[^>]*>", lambda _: random.choice(["{n}", "{n}", "{token}", "1"]), route)
        query = random.choice(
            ["", "?q={text}", *["?from=1", "?turn=1", "?changes"] * (who != "staff")]
        )
        return Fetched(who, path + query, route)

    return guess


def _panel_inputs():
    yield "parley_panel", "", ""
    for section in ("conflict", "conditions", "facts"):
        yield "parley_write", section, "wars"
    for page in ("keys", *(name for name in reading._GENERAL if name != "choices")):
        yield "parley_read", page, ""
    for game in terminal_games().values():
        for page in ("choices", *game.panel.pages, *game.panel.own_pages):
            yield "parley_read", page, game.plural


def _asking(function, page, plural):
    def guess(random, noun):
        game = terminal_games()[noun]
        if plural not in ("", game.plural):
            return None
        move = random.choice(list(game.state.moves)).name if page == "choices" else ""
        return Asked(random.choice(CASTS[noun]), function, page, plural, move)

    return guess

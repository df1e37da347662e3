"""What players type. A host's replacement for each verb tells which one a line has reached."""

import re

import pytest

from parley.commands import cmdsets
from parley.commands.verbs import Refusal, Verb, standard

from .comparing import assert_none

NEW_COMMANDS = {"+contest", "+parley"}


@pytest.fixture
def reached(pins, host, settings, cast):
    """`reached(line)` is the verb that the line runs, or None."""
    ran = []

    def replacement(verb):
        class Replacement(standard(verb)):
            def run(self):
                ran.append(verb)

        return host(Replacement)

    settings.PARLEY_VERBS = {verb: replacement(verb) for verb in pins["verbs"]}
    warden = cast("Warden", staff=True)

    def reached(line):
        ran.clear()
        warden.do(line)
        return ran[0] if ran else None

    return reached


def test_each_cmdset_holds_its_commands_and_takes_no_other_name(pins):
    for name, released in pins["cmdsets"].items():
        commands = getattr(cmdsets, name)().commands
        names = {each for command in commands for each in (command.key, *command.aliases)}
        assert names - NEW_COMMANDS == set(released) - NEW_COMMANDS, name


def test_every_verb_has_a_standard_class(pins):
    assert_none(
        f"standard({verb!r}) is no Verb"
        for verb in pins["verbs"]
        if not issubclass(standard(verb), Verb)
    )


def test_every_name_runs_the_same_verb(pins, reached):
    assert_none(
        f"{verb} now runs {now or 'nothing'}"
        for verb in pins["verbs"]
        if (now := reached(verb)) != verb
    )


def test_a_verb_that_must_be_typed_in_full_runs_from_no_beginning(pins, reached):
    assert_none(
        f"{verb[:length]} now runs {verb}"
        for verb, pin in pins["verbs"].items()
        if pin.get("in_full")
        for length in range(verb.index("/") + 2, len(verb))
        if reached(verb[:length]) == verb
    )


def test_every_switch_is_taken(pins, reached):
    assert reached("+war/list/nonsense") is None
    assert_none(
        f"{verb} takes no /{switch}"
        for verb, pin in pins["verbs"].items()
        for switch in pin.get("switches", ())
        if reached(f"{verb}/{switch}") != verb
    )


def test_a_hosts_verb_reads_its_line_and_speaks(host, settings, cast):
    class Echo(Verb):
        """
        Say it back.

        Usage:   +war/echo <left> = <right>
        """

        def run(self):
            self.say(f"{self.character.key}: ({self.args}) ({self.left}) ({self.right})")

    settings.PARLEY_VERBS = {"+war/echo": host(Echo)}
    mira = cast("Mira")
    assert "Mira: (a b = c = d) (a b) (c = d)" in mira.do("+war/echo a b = c = d")
    assert "Say it back." in mira.do("help +war/echo")


def test_a_hosts_refusal_shows_its_text_and_its_next_step(host, settings, cast):
    class Begin(standard("+war/begin")):
        def run(self):
            raise Refusal("Only nobles may start a war.", "+war/list")

    settings.PARLEY_VERBS = {"+war/begin": host(Begin)}
    reply = cast("Mira").do("+war/begin Tomas")
    assert "Only nobles may start a war." in reply
    assert "Next: +war/list" in reply.splitlines()


def test_the_numbers_of_a_token_and_a_story_keep_their_form(cast):
    mira = cast("Mira")
    assert re.search(r"\bToken 1\b", mira.do("+token/write Barges"))
    assert re.search(r"\bStory 1\b", mira.do("+story/new The Regency"))

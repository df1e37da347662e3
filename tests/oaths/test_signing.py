"""Each surface shows the whole of a text above the step that takes it, or only leads to it."""

import pytest

from tests.webclient import panels

from .stories import Story, flat, refused

SIZES = {"short": 12, "long": 200}


def text(word, size):
    return " ".join(f"{word}{n}" for n in range(SIZES[size])) + " and be a prisoner."


def surfaces(player, notice, *lines):
    """What each surface of the terminal shows now."""
    player.logout()
    shown = {"notice": notice, "login": player.login()}
    for line in lines:
        player.character.ndb.parley_seen = None  # As in a new connection.
        shown[line] = player.do(line)
    return {name: flat(each) for name, each in shown.items()}


def assert_whole_or_led_to(shown, texts, *, signature, reader):
    for surface, screen in shown.items():
        above, offered, _ = screen.partition(signature)
        if offered:
            assert all(each in above for each in texts), surface
        else:
            assert f"Next: {reader}" in screen, surface
    assert signature in shown[reader]


def assert_whole_in_the_panel(player, texts, signature):
    panels.subscribe(player)
    (story,) = panels.latest(player)["stories"]
    (step,) = (step for step in story["steps"] if step["command"].startswith(signature))
    assert step["signs"]
    assert all(each in step["about"] for each in texts)


def submitted(cast):
    story = Story(cast, Ilse="4 Fleet, 6 Faith", Bram="4 Blade")
    story.win("1 Fleet, 6 Faith")
    story.bram.do("+oath/submit")
    return story


def assert_betrayal_shown(story, texts):
    lines = ("+todo", "+story", "+conflict", "+story/catchup", "+purse", "+oath", "+bid 1 Blade")
    shown = surfaces(story.bram, story.bram.heard(), *lines)
    assert_whole_or_led_to(shown, texts, signature="+oath/betray", reader="+conflict")
    assert_whole_in_the_panel(story.bram, texts, "+oath/betray")


@pytest.mark.parametrize("size", SIZES)
def test_a_dictated_oath(cast, size):
    story, texts = submitted(cast), (text("kneel", size), text("serve", size))
    story.ilse.do(f"+oath/suggest {texts[0]}")
    story.bram.heard()
    story.ilse.do(f"+oath/dictate {texts[1]}")
    assert_betrayal_shown(story, texts)


@pytest.mark.parametrize("size", SIZES)
def test_a_suggested_betrayal(cast, size):
    story = Story(cast, "first", Ilse="4 Fleet, 2 Faith", Bram="4 Blade")
    story.win("1 Fleet, 2 Faith")
    story.bram.heard()
    story.ilse.do(f"+oath/suggest {text('kneel', size)}")
    assert_betrayal_shown(story, [text("kneel", size)])


@pytest.mark.parametrize("size", SIZES)
def test_an_invitation(cast, size):
    ilse, bram = cast("Ilse"), cast("Bram")
    ilse.do("+story/new The Regency = second, readers=members, pace=1 hour")
    ilse.do(f"+story/premise {text('plot', size)}")
    ilse.do("+story/invite Bram")
    texts = (text("plot", size), "has 1 hour to answer", "Only members may read")
    lines = ("+todo", "+story", "+story/terms", "+story/catchup")
    shown = surfaces(bram, bram.heard(), *lines)
    assert_whole_or_led_to(shown, texts, signature="+story/join", reader="+story")
    assert_whole_in_the_panel(bram, texts, "+story/join")


def test_an_oath_dictated_again_after_it_was_read_is_not_taken(cast):
    story = submitted(cast)
    story.ilse.do("+oath/suggest Kneel.")
    story.ilse.do("+oath/dictate I serve the sea.")
    assert "Next: +oath/betray #1 ..." in story.bram.heard()
    story.bram.do("+oath/betray #1")
    story.bram.do("I kneel.")
    story.ilse.do("+oath/dictate I am a slave.")
    story.bram.do(":wq")
    story.bram.do(":q!")
    assert "is now #2, not #1" in refused(story.bram, "+oath/betray #1 I kneel.")
    assert story.oath("Faith").earlier == ()
    story.bram.do("+oath/betray #2 I kneel.")
    assert story.oath("Faith").text == "I am a slave."

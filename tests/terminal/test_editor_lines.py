"""Lines that reach the editor and are no prose, and pastes that may have lost some."""

import pytest

from parley.commands.models import Draft
from tests.oaths.stories import Story
from tests.support.players import PASSWORD
from tests.support.texts import drafted
from tests.wars.scene import flat, refused, steps


@pytest.fixture
def mira(war):
    """She is in the editor, with one line written."""
    war.to("opening").mira.do("+war/conflict/add")
    war.mira.do("First.")
    return war.mira


def added():
    return drafted("conflict").split("\n")[1:]


@pytest.mark.parametrize("line", ["IDLE", "idle", " Idle ", "@@", "\x00", "\x1b[A"])
def test_a_keepalive_is_ignored_and_renews_nothing(war, mira, clock, line):
    clock.advance(minutes=29)
    typed_before = mira.session.cmd_total
    assert (mira.do(line), mira.session.cmd_total) == ("", typed_before)
    assert Draft.objects.get().text == "First."
    clock.advance(minutes=1)
    assert "drafts an amendment" in war.tomas.do("+war/conflict = His.")


def test_an_empty_line_is_kept_but_renews_no_lock(war, mira, clock):
    clock.advance(minutes=29)
    mira.do("")
    clock.advance(minutes=1)
    assert Draft.objects.get().text == "First.\n"
    assert "drafts an amendment" in war.tomas.do("+war/conflict = His.")


@pytest.mark.parametrize(
    "line",
    [
        "@password {} = another-secret",
        "password {}=another-secret",
        "password {} another-secret",
        "@password {}",
        "connect Mira {}",
        "> co Mira {}",
        "create Mira {}",
        "new Mira {}",
    ],
)
def test_a_password_is_neither_stored_nor_shown(mira, line):
    reply = refused(mira, line.format(PASSWORD))
    assert "may hold a password" in reply
    assert PASSWORD[:6] not in reply
    assert mira.account.check_password(PASSWORD)
    assert "A line was turned away" in refused(mira, ":wq")


def test_prose_that_begins_like_a_command_is_prose(mira):
    lines = ["Who goes there?", "quit the field", "Passwords are asked at the gate.", "idle hands"]
    for line in (*lines, ":wq"):
        mira.do(line)
    assert added() == ["First.", *lines]


@pytest.mark.parametrize(
    ("line", "hearer"),
    [
        (":!page Tomas = Back soon.", "tomas"),
        (":!+war/chat Back soon.", "tomas"),
        (":! war/team Back soon.", "oren"),
    ],
)
def test_talk_runs_behind_the_escape_that_the_banner_names(war, mira, line, hearer):
    assert "put :! before page or +war/chat" in flat(mira.do(":show"))
    assert "Next: +war" not in mira.do(line)
    assert "Back soon." in getattr(war, hearer).heard()
    mira.do(":wq")
    assert added() == ["First."]


def test_a_storys_chat_runs_behind_the_escape(cast):
    story = Story(cast)
    assert "+story/chat" in story.ilse.do("+story/post")
    assert steps(story.ilse.do(":!+story/chat Back soon."))[0] == ":wq"
    assert "Back soon." in story.bram.heard()


def test_nothing_else_runs_behind_the_escape(mira):
    assert "Only page" in refused(mira, ":!+war/agree")
    assert "in the editor already" in refused(mira, ":!+war/team")
    assert PASSWORD not in refused(mira, f":!password {PASSWORD} = another-secret")
    assert "A line was turned away" in refused(mira, ":wq")


def test_a_line_that_the_portal_could_not_decode_is_refused(war, mira):
    assert steps(mira.send("text", "")) == [":!option ENCODING=cp1252"]
    assert steps(war.tomas.send("text", "")) == ["option ENCODING=cp1252"]
    assert Draft.objects.get().text == "First."


def test_windows_text_on_a_latin_1_connection_is_refused(war, mira):
    mira.do(":!option ENCODING=latin-1")
    assert "option ENCODING=cp1252" in refused(mira, "It\x92s ours.")
    mira.do(":q")
    assert "option ENCODING=cp1252" in refused(mira, "+war/chat It\x92s ours.")
    assert Draft.objects.get().text == "First."
    assert "Gérard" in mira.do("+war/chat Gérard")

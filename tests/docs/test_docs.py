"""The manual says what the code does."""

import os
import re
from pathlib import Path

import pytest

from parley.commands.output.spelling import commands
from parley.core.settings.checks import declared
from tests.support.state import snapshot
from tests.wars.scene import Dice, flat
from wars import dice

from . import reference

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["commands", "settings"])
def test_a_written_page_is_current(page):
    path, text = ROOT / f"docs/{page}.md", getattr(reference, page)()
    if os.environ.get("PARLEY_WRITE_DOCS"):
        path.write_text(text)
    assert path.read_text() == text, "It is stale. Run: make docs"


def transcript(page):
    """Each `Name> line` in the page's transcripts, with the lines shown after it."""
    blocks = re.findall(r"^```transcript\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    _, *parts = re.split(r"^(\w+)> (.*)\n", "".join(blocks), flags=re.MULTILINE)
    return list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))


@pytest.mark.parametrize("page", [page for page in PAGES if transcript(page)], ids=lambda p: p.name)
def test_a_transcript_plays_as_shown(page, cast, monkeypatch):
    """A line with nothing shown after it must make a move."""
    monkeypatch.setattr(dice, "source", Dice())
    lines = transcript(page)
    players = {name: cast(name) for name in dict.fromkeys(name for name, _, _ in lines)}
    for name, line, shown in lines:
        before = snapshot()
        reply = players[name].do(line)
        if shown.strip():
            assert flat(shown) in flat(reply), reply
        else:
            assert snapshot() != before, f"{line}\n{reply}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_what_exists(page):
    text = page.read_text()
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
    if page.name != "hosting.md":  # Its examples add verbs and misspell a setting on purpose.
        for command, verb in re.findall(r"(\+[a-z]+)/([a-z]+)", text):
            assert verb in commands()[command].by_name(), f"{command}/{verb}"
        for setting in re.findall(r"PARLEY_(?!TEST|NO_SKIPS|PASSWORD)[A-Z_]+", text):
            assert setting in declared() or page.name == "changelog.md"


def test_the_readme_leads_a_newcomer_to_a_first_roll(cast):
    lines = re.search(r"```text\n(.*?)```", PAGES[0].read_text(), re.DOTALL)[1].splitlines()
    newcomer = cast("Warden")
    newcomer.logout()
    newcomer.connect()
    replies = [newcomer.do(line) for line in lines]
    assert ["The counters fall" in reply for reply in replies] == [False, False, False, True]

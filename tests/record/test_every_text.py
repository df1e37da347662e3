"""Every kind of text and name can be hidden alone, and brought back."""

import ast
import inspect
import re
from collections import Counter
from pathlib import Path

import pytest

from parley.core import limits
from parley.core.games.state import GameState
from tests.support.state import snapshot
from tests.web.surfaces import read

from . import planting
from .planting import WORD
from .surfaces import Surfaces, staff_member

ROOT = Path(__file__).parents[2]
#: The functions that take text which is no player's, or which never enters a game.
NOT_A_GAMES_TEXT = {
    "wars/services/contests.py": ("offer", "decline", "push"),  # Like talk, it is on no record.
    "wars/reads/contests.py": ("_told",),
    "game/core/games/appeals.py": ["make", "answer"],
    "wars/focus.py": {"spend", "grant"},
    "wars/loadouts.py": {"_checked_abilities"},
    "wars/services/alts.py": {"_note"},
    "wars/services/sheets.py": {"grant_focus", "mark_npc", "_note"},
    "wars/services/tokens.py": {"set_hidden"},
    "oaths/services/door.py": {"seat_computer"},
    "oaths/services/staff.py": {"look"},
    "game/core/people/names.py": {"_name"},
}


@pytest.fixture
def vera(cast):
    return staff_member(cast)


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.slow
def test_each_word_in_a_war(cast, monkeypatch, client, vera, ended):
    planted = planting.war(cast, monkeypatch)
    earlier = set(planted.authors)
    if ended:
        planting.end_of_war(planted)
    again = {"Zqconflict", "Zqconditions", "Zqwound", "Zqcaptain", "Zqmember"}
    words = planted.authors.keys() - (earlier - again if ended else set())
    Surfaces("war", planted, client, vera).check_each(sorted(words))


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.slow
def test_each_word_in_a_story(cast, client, vera, ended):
    planted = planting.story(cast)
    earlier = set(planted.authors)
    if ended:
        planting.end_of_story(planted, vera)
    vera.do("+storyadmin/secrets 1 = A complaint.")
    words = planted.authors.keys() - (earlier - {"Zqplayer"} if ended else set())
    Surfaces("story", planted, client, vera).check_each(sorted(words))


@pytest.mark.parametrize("noun", ["war", "story"])
def test_each_word_is_stored_once(cast, monkeypatch, vera, noun):
    if noun == "war":
        planting.end_of_war(planted := planting.war(cast, monkeypatch))
    else:
        planting.end_of_story(planted := planting.story(cast), vera)
    #: These name a character outside any game, or hold a line that only its author reads.
    apart = ("Sheet", "LedgerLine", "TokenLine", "Draft")
    tables = {name: rows for name, rows in snapshot().items() if not name.endswith(apart)}
    held = Counter(
        (name, word) for name, rows in tables.items() for word in WORD.findall(repr(rows))
    )
    assert {word for _, word in held} == planted.authors.keys()
    assert [pair for pair, times in held.items() if times > 1 or ".Text" not in pair[0]] == []


@pytest.mark.parametrize("noun", ["war", "story"])
@pytest.mark.more_seeds
def test_it_all_works_with_every_sentence_reworded(cast, monkeypatch, client, vera, noun):
    record = GameState.record

    def reworded(state, kind, summary, **more):
        """Only the references are kept, and the words of a hiding that this test looks for."""
        if not re.search(" (hides|restores) a ", summary):
            summary = "Something happens: " + " and ".join(re.findall("\x02[0-9]+\x03", summary))
        record(state, kind, summary, **more)

    monkeypatch.setattr(GameState, "record", reworded)
    if noun == "war":
        planting.end_of_war(planted := planting.war(cast, monkeypatch))
    else:
        planting.end_of_story(planted := planting.story(cast), vera)
    vera.do("+storyadmin/secrets 1 = A complaint.")
    surfaces = Surfaces(noun, planted, client, vera)
    assert "Something happens" in read(client, f"/{surfaces.game.plural}/1/")
    words = sorted(surfaces.words())
    assert len(words) > 30
    surfaces.check_each(words)


def test_no_code_reads_a_sentence():
    """A `summary` may be shown, measured or filled in, but never searched or compared."""

    def is_sentence(node):
        return isinstance(node, ast.Attribute) and node.attr == "summary"

    def reads(node):
        if isinstance(node, ast.Compare):
            return any(map(is_sentence, [node.left, *node.comparators]))
        if isinstance(node, ast.Call) and re.search(
            r"match|search|find|sub$", ast.unparse(node.func)
        ):
            return any(map(is_sentence, node.args))
        return isinstance(node, ast.Attribute | ast.Subscript) and is_sentence(node.value)

    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for folder in ("wars", "oaths", "game", "commands")
        for path in (ROOT / folder).rglob("*.py")
        if "migrations" not in path.parts
        for node in ast.walk(ast.parse(path.read_text()))
        if reads(node)
    ]
    assert found == []


def gates():
    """Each function that passes text through `limits`, as all that is stored must."""
    for folder in ("wars", "oaths", "game/core"):
        for path in (ROOT / folder).rglob("*.py"):
            file = path.relative_to(ROOT).as_posix()
            for function in ast.walk(ast.parse(path.read_text())):
                if isinstance(function, ast.FunctionDef):
                    calls = (n.func for n in ast.walk(function) if isinstance(n, ast.Call))
                    gate = r"limits\.(within|name|statement|section)|\w+\.(posed|oath_text)"
                    if any(re.fullmatch(gate, ast.unparse(call)) for call in calls):
                        yield file, function.name


@pytest.mark.slow
def test_a_word_is_planted_wherever_the_code_takes_text(cast, monkeypatch, vera):
    reached, within = set(), limits.within

    def watched(text, *rest, **named):
        frame = inspect.currentframe()
        while WORD.search(text) and (frame := frame.f_back):
            path = Path(frame.f_code.co_filename).resolve()
            if path.is_relative_to(ROOT):
                reached.add((path.relative_to(ROOT).as_posix(), frame.f_code.co_name))
        return within(text, *rest, **named)

    monkeypatch.setattr(limits, "within", watched)
    planting.end_of_war(planting.war(cast, monkeypatch))
    planting.end_of_story(planting.story(cast), vera)
    exempt = {(file, name) for file, names in NOT_A_GAMES_TEXT.items() for name in names}
    assert exempt <= set(gates())
    assert set(gates()) - reached - exempt == set()

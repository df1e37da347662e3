"""Every kind of text and name can be hidden alone, and brought back."""

import ast
import inspect
import json
import re
from pathlib import Path

import pytest
from django.contrib.auth.models import Permission

from oaths.services import audit as story_audit
from parley.commands.output.adapter import terminal_games
from parley.commands.post import message
from parley.core import limits
from tests.admin.desk import Visitor
from tests.support.state import snapshot
from tests.wars.scene import flat
from tests.web import surfaces
from tests.webclient import panels
from wars.services import audit as war_audit

from . import planting
from .planting import WORD

ROOT = Path(__file__).parents[2]
SCREENS = {
    "war": "+war 1;+war/log from 1;+war/contract 1;+war/who 1;+war/chat/1;+war/list/all;+todo;"
    "+war/scene/1;+war/scene/read/1 1;+consequences Mira;+consequences #{member}",
    "story": "+story 1;+story/log/1 from 1;+oath/1;+story/board/1 1;+story/board/before/1 99;+todo;"
    "+conflict/1;+purse/1;+story/chat/1;+story/list/all;+story/scene/read/1 1",
}
#: The functions that take text which is no player's, or which never enters a game.
NOT_A_GAMES_TEXT = {
    "game/core/appeals.py": ["make", "answer"],
    "wars/focus.py": {"spend", "grant"},
    "wars/loadouts.py": {"_checked_abilities"},
    "wars/services/links.py": {"_note"},
    "wars/services/sheets.py": {"grant_focus", "mark_npc", "_note"},
    "wars/services/tokens.py": {"set_hidden"},
    "oaths/services/door.py": {"seat_computer"},
    "oaths/services/staff.py": {"look"},
    "game/core/names.py": {"_name"},
}


@pytest.fixture
def vera(cast):
    """Staff, who may look at secrets."""
    player = cast("Vera", staff=True)
    player.account.user_permissions.add(Permission.objects.get(codename="view_secrets"))
    player.desk = Visitor(player.account, "staff")
    return player


class Surfaces:
    """All that a game shows to anyone."""

    def __init__(self, noun, planted, client, vera):
        self.game, self.planted, self.client, self.vera = (
            terminal_games()[noun],
            planted,
            client,
            vera,
        )
        self.admin = f"+{noun}admin"
        panels.subscribe(*planted.players)

    def words(self):
        return set(WORD.findall("\n".join(self._texts()))) & self.planted.authors.keys()

    def _texts(self):
        game, players = self.game, self.planted.players
        for path in (*surfaces.of(game.plural), *surfaces.LISTS):
            yield surfaces.read(self.client, path)
        yield self.vera.desk.get(f"/admin/parley_{game.app.name}/{game.noun}/1/change/").text
        state = game.state.load(1)
        for player in players:
            panel = panels.latest(player)
            yield json.dumps({key: value for key, value in panel.items() if key != "character"})
            pages = panels.pages(player) if player in players[:2] else {}
            yield json.dumps([page for (_, noun), page in pages.items() if noun])
            seat = state.find(player.character.id)
            yield re.sub("Log in as .*", "", message.part(game, state, seat, []).text)
        lines = SCREENS[game.noun].format(member=players[-1].character.id).split(";")
        for player in players[:2]:
            for line in lines:
                yield re.sub("stands? against .*", "", player.do(line))
        if game.noun == "war":
            yield from map(players[0].do, ("+sheet", "+token", "+token 1", "+war/odds"))

    def stored(self):
        """The game's rows, less staff's own entries and what reading leaves behind."""
        rows = snapshot()
        for name, table in rows.items():
            rows[name] = [
                {k: v for k, v in row.items() if k not in ("published", "played_at", "untold")}
                for row in table
                if row.get("kind") not in ("staff", "name")
            ]
        return rows

    def check_each(self, words):
        assert self.words() >= set(words)
        for word in words:
            shown, before = self.words(), self.stored()
            listed = self.vera.do(f"{self.admin}/texts 1 {word}")
            entry, *others = re.findall(r"\[Entry (\d+)]", listed)
            assert not others or word in (player.name for player in self.planted.players), listed
            reply = flat(self.vera.do(f"{self.admin}/hide 1 {entry} = Abuse."))
            author = re.escape(self.planted.authors[word]).replace(r"Player\ A", "Player [A-Z]")
            assert re.search(f"hides a (text|name) by {author}\\.", reply), (word, reply)
            assert self.words() == shown - {word}, word
            assert war_audit.check() + story_audit.check() == []
            assert "restores a" in self.vera.do(f"{self.admin}/unhide 1 {entry} = A mistake.")
            assert self.stored() == before, word


@pytest.mark.parametrize("ended", [False, True])
def test_each_word_in_a_war(cast, monkeypatch, client, vera, ended):
    planted = planting.war(cast, monkeypatch)
    earlier = set(planted.authors)
    if ended:
        planting.end_of_war(planted)
    again = {"Zqconflict", "Zqconditions", "Zqwound", "Zqcaptain", "Zqmember"}
    words = planted.authors.keys() - (earlier - again if ended else set())
    Surfaces("war", planted, client, vera).check_each(sorted(words))


@pytest.mark.parametrize("ended", [False, True])
def test_each_word_in_a_story(cast, client, vera, ended):
    planted = planting.story(cast)
    earlier = set(planted.authors)
    if ended:
        planting.end_of_story(planted, vera)
    vera.do("+storyadmin/secrets 1 = A complaint.")
    words = planted.authors.keys() - (earlier - {"Zqplayer"} if ended else set())
    Surfaces("story", planted, client, vera).check_each(sorted(words))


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

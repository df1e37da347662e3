"""Looking for planted words in all that a game shows, and hiding each in turn."""

import json
import re
from itertools import combinations, count
from math import comb

from django.contrib.auth.models import Permission

from oaths.services import audit as story_audit
from parley.commands.output.adapter import terminal_games
from parley.commands.post import message
from tests.admin.desk import Visitor
from tests.support.state import snapshot
from tests.wars.scene import flat
from tests.web import surfaces
from tests.webclient import panels
from wars.services import audit as war_audit

from .planting import WORD

REASONS = ("Abuse.", "A mistake.")
SCREENS = {
    "war": "+war 1;+war/log from 1;+war/contract 1;+war/who 1;+war/chat/1;+war/list/all;+todo;"
    "+war/scene/1;+war/scene/read/1 1;+consequences Mira;+consequences #{member}",
    "story": "+story 1;+story/log/1 from 1;+oath/1;+story/board/1 1;+story/board/before/1 99;+todo;"
    "+conflict/1;+purse/1;+story/chat/1;+story/list/all;+story/scene/read/1 1",
}


def staff_member(cast):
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
                {
                    k: v
                    for k, v in row.items()
                    if k not in ("published", "played_at", "untold", "moderated_at")
                }
                for row in table
                if row.get("kind") not in ("staff", "name") and row.get("words") not in REASONS
            ]
        return rows

    def check_each(self, words):
        """Each word is hidden in two rounds, and no two words share both.

        So whichever other word is taken, there is a round that hides this one and not that. A word
        that stays, or takes another with it, is found with far fewer readings than one for each.
        """
        shown = self.words()
        assert shown >= set(words)
        entries, before = {word: self._entry(word) for word in words}, self.stored()
        rounds = next(n for n in count(2) if comb(n, 2) >= len(words))
        pairs = dict(zip(words, combinations(range(rounds), 2), strict=False))
        for at in range(rounds):
            hidden = [word for word in words if at in pairs[word]]
            for word in hidden:
                reply = flat(self.vera.do(f"{self.admin}/hide 1 {entries[word]} = Abuse."))
                author = self.planted.authors[word]
                by = (
                    "Player [A-Z]"
                    if author in ("Player A", *hidden[: hidden.index(word)])
                    else author
                )
                assert re.search(f"hides a (text|name) by {by}\\.", reply), (word, reply)
            assert self.words() == shown - set(hidden), hidden
            assert war_audit.check() + story_audit.check() == []
            for word in hidden:
                line = f"{self.admin}/unhide 1 {entries[word]} = A mistake."
                assert "restores a" in self.vera.do(line)
            assert self.stored() == before, hidden
        assert self.words() == shown

    def _entry(self, word):
        listed = self.vera.do(f"{self.admin}/texts 1 {word}")
        entry, *others = re.findall(r"\[Entry (\d+)]", listed)
        assert not others or word in (player.name for player in self.planted.players), listed
        return entry

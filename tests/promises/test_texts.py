"""Each release's texts come through the migration whole, and each can still be hidden alone.

A release's folder `planted` has the games of tests/record/planting.py as far as it could play
them, with the JSON and the export that it gave for each. In `half_hidden` they have ended, and
that release has hidden every other word.
"""

import json
import re
from types import SimpleNamespace

import pytest

from oaths.models import Story
from parley.commands.output.adapter import terminal_games
from parley.core.people import Actor
from parley.core.storage.texts import HIDDEN
from tests.record.surfaces import Surfaces, staff_member
from tests.reliability.audit import audit
from tests.web.surfaces import read
from wars.models import War

from . import stored
from .comparing import assert_none, changes
from .sample import RELEASES

pytestmark = [pytest.mark.slow, pytest.mark.also_postgres]

CASTS = {
    "war": ("Mira", "Zqcaptain", "Oren", "Zqmember"),
    "story": ("Ilse", "Bram", "Zqplayer", "Dara"),
}
#: The releases that copied a text into several rows.
of_copies = pytest.mark.parametrize(
    "release", sorted(p.parent for p in RELEASES.glob("*/planted")), ids=lambda path: path.name
)
_DATE = re.compile(r"\d{4}-\d\d-\d\dT[\d:+]+|\d+ [A-Z][a-z]+ \d{4}")


def planted(release, name, cast):
    players = stored.load(release / f"planted/{name}.sql", cast)
    return players, json.loads((release / f"planted/{name}.json").read_text(encoding="utf-8"))


def lost(pages, client):
    """What these pages said, and say no longer. Loading moves every date."""
    for path, before in pages.items():
        old, new = (_DATE.sub("", text) for text in (before, read(client, path)))
        if path.endswith(".json"):
            yield from changes(json.loads(old), json.loads(new), path)
        else:
            said = re.compile(rf"Zq[a-z]+|{re.escape(HIDDEN[1:-2])}|\w+ [A-Z]\b")
            if (was := set(said.findall(old))) - (now := set(said.findall(new))):
                yield f"{path} lacks {was - now}"


@pytest.mark.more_seeds
@pytest.mark.parametrize("noun", CASTS)
@of_copies
def test_each_planted_word_is_shown_and_can_be_hidden_alone(release, noun, cast, client):
    players, made = planted(release, "in_play", cast)
    assert_none(lost(made["pages"], client))
    assert "Mira's score 0, Mira's facts 2, Zqcaptain's facts 2" in read(client, "/wars/1.md")
    vera = staff_member(cast)
    vera.do("+storyadmin/secrets 1 = A complaint.")
    (Story if noun == "war" else War).objects.update(private=True)  # Its title is the same.
    game = SimpleNamespace(players=[players[n] for n in CASTS[noun]], authors=made["authors"][noun])
    surfaces = Surfaces(noun, game, client, vera)
    words = sorted(surfaces.words())
    assert len(words) > 25
    surfaces.check_each(words)


@of_copies
def test_what_was_hidden_stays_hidden_and_comes_back_if_it_was_kept(release, cast, client):
    _, made = planted(release, "half_hidden", cast)
    assert_none(lost(made["pages"], client))
    told = read(client, "/wars/1/?view=story") + read(client, "/stories/1.md?view=story")
    for lead in ("Prepared by", "s attack ", " swears on ", " wavers", " betrays", " fulfils the"):
        assert lead in told
    vera, kept = staff_member(cast), release.name != "0.1.0"
    vera.do("+storyadmin/secrets 1 = A complaint.")
    for noun, hidden in made["hidden"].items():
        paths = [path for path in made["pages"] if path.startswith(f"/{noun[:3]}")]
        before = "".join(made["pages"][path] for path in paths)
        now = "".join(read(client, path) for path in paths)
        assert len(hidden) > 8
        assert [word for word, _ in hidden if word in now and word not in before] == []
        for word, entry in hidden:
            reply = vera.do(f"+{noun}admin/unhide 1 {entry} = A mistake.")
            assert ("restores a" in reply) == kept, word
            assert not kept or "[Entry" in vera.do(f"+{noun}admin/texts 1 {word}"), word
    assert "All agree" in audit()


def test_every_game_of_the_sample_says_what_it_did_and_every_text_is_hidden(release, cast, client):
    stored.load(release / "database.sql", cast)
    games = json.loads((release / "play.json").read_text(encoding="utf-8"))["games"]
    staff = Actor(0, "Vera", "staff", staff=True)
    for each in (each for each in games if each["noun"]):
        game, number = terminal_games()[each["noun"]], each["number"]
        if each["before"]:
            record = client.get(f"/{game.plural}/{number}.json").json()
            assert_none(changes(each["before"], record, each["name"]))
            read(client, f"/{game.plural}/{number}.md?view=story")
        asked, record = {"actor": staff, "number": number}, game.queries.record(number)
        texts = [text for text in game.hiding.texts(**asked) if not text.quote]
        for text in texts:
            game.hiding.hide(**asked, entry_id=text.entry_id, reason="Abuse.")
        shown = repr([game.queries.record(number), game.reads.document(number, staff)])
        left = [t.event.text for t in texts if re.search(rf"\b{re.escape(t.event.text)}", shown)]
        assert (bool(texts), left) == (True, [])
        for text in texts:
            game.hiding.restore(**asked, entry_id=text.entry_id, reason="Not abuse.")
        assert game.queries.record(number, most=len(record)) == record
    assert "All agree" in audit()

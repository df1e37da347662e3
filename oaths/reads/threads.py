"""The open threads of the board, and which of them to put to a player."""

import re
from typing import NamedTuple

from parley.core.storage.texts import HIDDEN, ids_in

from .. import conf
from ..models import Note, Seat
from ..rules import wording
from ..state import StoryState

RECENT = 30  # Only so many of the latest notes are put forward, whatever the board's length.
LONGER = 4


class Thread(NamedTuple):
    note: Note
    author: Seat  # Of its words, whoever posted them.

    @property
    def caption(self) -> str:
        """A template, to stand above its words."""
        number, sentence = self.note.number, self.note.sentence
        return f"Thread #{number}" + (f": {sentence}" if sentence else f", {self.author.ref}:")

    def names(self, seat: Seat) -> bool:
        return _spells(self.note.words, seat) or seat.name.id in ids_in(self.note.sentence)

    def gist(self, seat: Seat) -> str:
        """Its words at a note's length, or at more if that would cut out this player's name."""
        whole, most = self.note.words, conf.NOTE_LENGTH()
        short = wording.abridged(whole, most)
        lost = _spells(whole, seat) and not _spells(short, seat)
        return wording.abridged(whole, LONGER * most) if lost else short


def _spells(text: str, seat: Seat) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(seat.name)}(?!\w)", text))


def recent_notes(story: StoryState) -> list[Note]:
    posted = story.game.posted
    numbers = [*range(max(posted - RECENT, 0) + 1, posted + 1)]
    return story.fetch(Note, game_id=story.number, number=numbers)


def open_threads(story: StoryState) -> list[Thread]:
    """Oldest first. Each has words to show, and no standing claim that starts from it."""
    claimed = {seat.claim_note for seat in story.players}
    loose = (note for note in recent_notes(story) if note.open and note.number not in claimed)
    notes = [note for note in loose if note.words != HIDDEN]
    authors = story.authors(note.words for note in notes)
    return [Thread(note, authors[note.words.id]) for note in notes if note.words.id in authors]


def thread_for(story: StoryState, seat: Seat) -> Thread | None:
    """One that names them, then one in another's words, then a pinned one, then the latest."""

    def pull(thread: Thread) -> tuple[int, ...]:
        return thread.names(seat), thread.author != seat, thread.note.pinned, thread.note.number

    best_first = sorted(open_threads(story), key=pull, reverse=True)
    return next((each for each in best_first if seat.who not in story.muting(each.author)), None)

"""The verbs of `+story` that work the board."""

from oaths import conf, reads
from oaths.rules.moves import Move
from oaths.services import board
from parley.core import words

from .. import screens
from .base import StoryVerb


class NoteVerb(StoryVerb):
    def note(self, typed: str) -> int:
        return self.number_in(typed, "note's number")

    def limit(self) -> int:
        return conf.NOTE_LENGTH()


class Board(NoteVerb):
    """
    Read the story board, unread notes first, or follow one note's thread.

    Usage:   +story/board [<note>]

    A conflict's outcome posts itself if someone was outbid in their own Aspect.
    So do destructions and fulfilments.
    +story/board/before <note> goes further back.
    """

    spells = {Move.BOARD: ""}
    switches = ("before",)

    def run(self) -> None:
        before = self.note(self.args) if self.line.switches else None
        if self.args and before is None:
            self._thread(self.note(self.args))
            return
        view = reads.board(self.number, self.actor, before=before)
        self.screen.heading(view.heading, "The board")
        screens.premise(self.screen, view.premise, brief=True)
        screens.notes(self.screen, "Unread", view.unread)
        screens.notes(self.screen, "Pinned", view.pinned)
        screens.notes(self.screen, "Earlier", view.earlier)
        shown = [*view.unread, *view.pinned, *view.earlier]
        if not shown:
            self.screen.line("No notes.")
        self.screen.blank()
        if view.read_through:
            self.call(board.mark_read, through=view.read_through)
        older = [f"+story/board/before {view.older}"] if view.older else []
        steps = ["+story/board"] if view.more_unread else older
        if view.notes_left is not None:
            self.screen.line(f"You have {words.count(view.notes_left, 'free note')} to post.")
            if latest := max((note.number for note in shown if note.open), default=0):
                steps += [f"+conflict/assert #{latest} ..."]
                steps += [f"+story/build {latest} = ..."] if view.notes_left else []
            steps += ["+story/post ..."] if view.notes_left else []
        self.screen.next(*steps, "+story")

    def _thread(self, note: int) -> None:
        thread = reads.thread(self.number, self.actor, note)
        self.screen.heading(f"Story {self.number}", f"The thread of note #{note}")
        screens.notes(self.screen, "", thread, whole=note)
        standing = [each for each in thread if each.number == note and not each.removed]
        self.screen.next(*[f"+story/build {note} = ..."] * len(standing), "+story/board")


class Post(NoteVerb):
    """
    Put a short note on the board, for others to build on.

    Usage:   +story/post <text>
    Example: +story/post The Regent has not been seen since the feast.

    It costs a free note. You begin with one, and earn one for each conflict
    that you finish. A note has 280 characters at most, by default.
    """

    spells = {Move.POST: "{text}"}
    prose_only = True

    def run(self) -> None:
        self.with_prose(board.post)


class Outcome(NoteVerb):
    """
    Put the conclusion of your latest conflict on the board, as its one note.

    Usage:   +story/outcome

    A long conclusion is cut to the length of a note.
    """

    spells = {Move.POST_OUTCOME: ""}

    def run(self) -> None:
        if note := self.call(board.post_outcome):
            self.say(f"That outcome is on the board already, as note #{note}.")


class Build(NoteVerb):
    """
    Post a note that follows from another. It costs a free note.

    Usage:   +story/build <note> = <text>
    Example: +story/build 3 = Her physician has bought a fast horse.
    """

    spells = {Move.BUILD: "{note} = {text}"}
    takes_prose = True

    def run(self) -> None:
        self.with_prose(board.post, builds_on=self.note(self.left))


class Pin(NoteVerb):
    """
    Keep a note in view on everyone's board.

    Usage:   +story/pin <note>
    """

    spells = {Move.PIN: "{note}"}

    def run(self) -> None:
        self.call(board.pin, note=self.note(self.args))


class Unpin(NoteVerb):
    """
    Let a pinned note fall back among the others.

    Usage:   +story/unpin <note>
    """

    spells = {Move.UNPIN: "{note}"}

    def run(self) -> None:
        self.call(board.pin, note=self.note(self.args), pinned=False)


class Remove(NoteVerb):
    """
    Take a note off the board: your own, or any if you are the host.

    Usage:   +story/remove <note>

    It stays in the chronicle, and its free note is not given back.
    """

    spells = {Move.REMOVE: "{note}"}

    def run(self) -> None:
        self.call(board.remove, note=self.note(self.args))


VERBS = (Board, Post, Outcome, Build, Pin, Unpin, Remove)

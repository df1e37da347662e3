"""Where each text of a story came from, and what repeats it."""

import re
from functools import cached_property

from parley.core import limits, words
from parley.core.journal import ANEW, HIDDEN
from parley.core.origins import Origins, shown

from .. import conf
from ..conflict import ConflictState
from ..journal import Kind
from ..models import Entry, Note, Oath, Seat, Wording
from ..rules import wording
from ..rules.vocabulary import Cause
from ..state import StoryState

_NOTED = re.compile(r".* \(note #(\d+)\)")
_REWRITE = re.compile(r"(: '[^ ]*' becomes '[^ ]*')?\.$")
#: What each kind of entry may have replaced an Oath's words for.
_CAUSES = {
    Kind.SWORN: (Cause.RETARGET, Cause.HIDDEN),
    Kind.REWROTE: (Cause.LESSER,),
    Kind.REWORDED: (Cause.COMPLETE,),
    Kind.LEVERAGED: (Cause.LEVERAGE,),
}


class StoryOrigins(Origins[StoryState]):
    mendable = {
        Kind.POSTED: "note",
        Kind.REVEALED: "description",
        Kind.CONCLUDED: "conclusion",
        **Origins.mendable,
    }

    @cached_property
    def notes(self) -> dict[int, Note]:
        return {note.number: note for note in self.state.rows(Note)}

    @cached_property
    def conflicts(self) -> dict[int, ConflictState]:
        return {conflict.number: conflict for conflict in self.state.all_conflicts()}

    @cached_property
    def _wordings(self) -> list[Wording]:
        return self.state.fetch(Wording, oath_id=[oath.pk for oath in self.state.oaths])

    def author(self, entry: Entry) -> str:
        """Release 0.1.0 gave a description to whoever's move revealed it."""
        return str(entry.data["player"]) if entry.kind == Kind.REVEALED else entry.by

    def wrote(self, seat: Seat, entry: Entry) -> bool:
        if entry.kind == Kind.REVEALED and self.author(entry) != entry.by:
            return seat.name == self.author(entry) and seat.pk != entry.seat_id
        return super().wrote(seat, entry)

    def checked(self, kind: str, text: str, was: str) -> str:
        if kind == Kind.POSTED:
            return limits.within(text, conf.NOTE_LENGTH(), "note", was=was)
        return super().checked(kind, text, was)

    # The story's own

    def on_created(self, entry: Entry) -> None:
        self.so_far["title"] = entry
        self.put(self.state.game, "title", self.own(entry))

    def on_door(self, entry: Entry) -> None:
        if entry.text:
            self.quote(entry, [self.so_far["title"]], shown(self.so_far["title"]))

    def on_premise(self, entry: Entry) -> None:
        self.put(self.state.game, "premise", self.own(entry))

    def on_posted(self, entry: Entry) -> None:
        note = self.notes[entry.data["note"]]
        if told := self.so_far.get(("told", entry.data.get("outcome"))):
            self.quote(entry, [told], shown(told), make=as_note)
            self.put(note, "text", shown(told), make=as_note)
        else:
            self.put(note, "text", self.own(entry))

    def _own_and_noted(self, entry: Entry, family: object = None) -> None:
        """Its event may have posted a note that quotes it."""
        text, found = self.own(entry, family), _NOTED.match(entry.summary)
        if found and (note := self.notes.get(int(found[1]))) and note.quote:
            self.put(note, "quote", text)

    on_betrayed = on_destroyed = on_fulfilled = _own_and_noted

    # A conflict

    def on_asserted(self, entry: Entry) -> None:
        seat, text = self.state.seat(entry.seat_id), self.own(entry)
        self.so_far["claim", seat.pk] = text
        if seat.claim:
            self.put(seat, "claim", text)

    def on_objected(self, entry: Entry) -> None:
        conflict = self.conflicts[entry.chapter]
        self.put(conflict.row, "objection", self.own(entry))
        if conflict.row.claim:
            self.put(conflict.row, "claim", self.so_far["claim", conflict.initiator.seat_id])

    def on_revealed(self, entry: Entry) -> None:
        text = self.own(entry)
        for side in self.conflicts[entry.chapter].sides:
            if side.description and self.wrote(side.seat, entry):
                self.put(side, "description", text)

    def on_concluded(self, entry: Entry) -> None:
        self.own(entry)
        self.so_far["told", entry.number] = entry

    def on_suggested(self, entry: Entry) -> None:
        text = self.own(entry)
        for debt in self.conflicts[entry.chapter].betrayals:
            if entry.summary.endswith(f" betrays {debt.oath.aspect}:"):
                self.put(debt, "suggestion", text)

    def on_dictated(self, entry: Entry) -> None:
        self.own(entry)
        for debt in self.conflicts[entry.chapter].betrayals:
            if entry.summary.endswith(f"'s new Oath of {debt.oath.aspect}:"):
                self.put(debt, "dictation", self.own(entry, debt.oath.aspect))
                self.so_far["dictated", debt.oath.aspect] = entry

    # An Oath's wordings

    def _worded(self, entry: Entry, aspect: str, origin: Entry) -> None:
        """From this entry on, the Oath has the words of `origin`."""
        oath, was = self.state.aspects.get(aspect), self.so_far.get(("oath", aspect))
        if oath and was and "dealt" in self.so_far and not self._replaced(entry, oath, was):
            return
        self.so_far["oath", aspect] = origin
        if oath:
            self.put(oath, "text", shown(origin))

    def _replaced(self, entry: Entry, oath: Oath, was: Entry) -> bool:
        """Did the entry change the Oath? If so, its next stored wording is the one that went."""
        left = self.so_far.setdefault(oath, [w for w in self._wordings if w.oath_id == oath.pk])
        if left and left[0].until == entry.at and left[0].cause in _CAUSES[Kind(entry.kind)]:
            self.put(left.pop(0), "text", shown(was))
            return True
        return False

    def on_begun(self, entry: Entry) -> None:
        self.so_far["dealt"] = True

    def on_sworn(self, entry: Entry) -> None:
        aspect = entry.data["aspect"]
        was = self.so_far.get(("oath", aspect))
        aimed = f" aims the Oath of {aspect} at " in entry.summary and ANEW not in entry.data
        if was and aimed and not entry.hidden and entry.typed in (was.typed, HIDDEN):
            self.quote(entry, [was], shown(was))
        else:
            self.own(entry, aspect)
            self._worded(entry, aspect, entry)

    def on_reworded(self, entry: Entry) -> None:
        aspect = entry.summary.removeprefix("The Oath of ").removesuffix(" now reads:")
        dictated = self.so_far["dictated", aspect]
        self.quote(entry, [dictated], shown(dictated))
        self._worded(entry, aspect, dictated)

    def on_leveraged(self, entry: Entry) -> None:
        self._own_and_noted(entry, entry.data["aspect"])
        self._worded(entry, entry.data["aspect"], entry)

    def on_rewrote(self, entry: Entry) -> None:
        """Its sentence quotes one word of its own wording, and one of the last."""
        aspect = entry.data.get("aspect") or self._rewritten(entry)
        was = self.so_far["oath", aspect]
        self._own_and_noted(entry, aspect)
        self._worded(entry, aspect, entry)
        pair, deed = (shown(was), shown(entry)), _REWRITE.sub("", entry.summary)
        self.put(entry, "summary", *pair, make=lambda *pair: deed + quoted(*_swapped(*pair)))
        self.put(entry, "data.old", *pair, make=lambda *pair: _swapped(*pair)[0])
        self.put(entry, "data.new", *pair, make=lambda *pair: _swapped(*pair)[1])

    def _rewritten(self, entry: Entry) -> str:
        """Release 0.1.0 emptied the data of a rewrite that it hid."""
        oaths = {debt.oath.pk: debt.oath for debt in self.conflicts[entry.chapter].betrayals}
        ended = [w.oath_id for w in self._wordings if w.until == entry.at and w.oath_id in oaths]
        return oaths[ended[0] if ended else min(oaths)].aspect

    def on_owed(self, entry: Entry) -> None:
        for debt in self.conflicts[entry.chapter].betrayals:
            if f" was outbid in {debt.oath.aspect} by {debt.severity}, " in entry.summary:
                origin = self.so_far["oath", debt.oath.aspect]
                self.quote(entry, [origin], shown(origin))


def as_note(text: str) -> str:
    return words.brief(text, conf.NOTE_LENGTH())


def quoted(old: str, new: str) -> str:
    """How the sentence for a one-word betrayal ends."""
    return f": '{words.brief(old)}' becomes '{words.brief(new)}'." if old else "."


def _swapped(old: str, new: str) -> tuple[str, str]:
    pairs = zip(wording.split(old), wording.split(new), strict=False)
    return next(
        (pair for pair in pairs if pair[0] != pair[1] and HIDDEN not in (old, new)), ("", "")
    )

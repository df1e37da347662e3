"""The second step: each text of the stories that are stored gets its row."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import migrations

from parley.core.migrations.tracing import HIDDEN, Tracing, any_of, column, ref, shown, typed

#: What stands before an Aspect's name, in every sentence that has one.
_BEFORE = r"\d+|back one|Oath of|swears on|again on|betrays?|destroys?|outbid in|betrayal of"
_NOTED = re.compile(r".* \(note #(\d+)\)")
_REWRITE = re.compile(r"(: '[^ ]*' becomes '[^ ]*')?\.$")
_STAFF_ENDS = (" (staff) calls the end of the story", " (staff) halts the story")


class StoryTracing(Tracing):
    def __init__(self, model: Callable[[str], Any], story: Any) -> None:
        super().__init__(model, story, story.seats.order_by("pk"))
        self.oaths = {oath.aspect: oath for oath in story.oaths.order_by("pk")}
        self.conflicts = {conflict.number: conflict for conflict in story.conflicts.all()}
        self.notes = {note.number: note for note in story.notes.all()}
        self.sides, self.debts = defaultdict(list), defaultdict(list)
        for side in model("Side").objects.filter(conflict__game=story).select_related("conflict"):
            self.sides[side.conflict.number].append(side)
        debts = model("Betrayal").objects.filter(conflict__game=story).order_by("pk")
        for debt in debts.select_related("conflict", "oath"):
            self.debts[debt.conflict.number].append(debt)
        #: The row of each Aspect's name, as it was last sworn on.
        self.aspects = {
            name: self.name("aspect", o.seat_id, name) for name, o in self.oaths.items()
        }
        #: The rows of each Aspect's wordings since the deal, or the latest before it.
        self.worded: dict[str, list[Any]] = defaultdict(list)
        self.dealt = False
        #: What each column should hold, by its row and its name.
        self.origins: dict[tuple[Any, str], Any] = {}

    def things(self) -> str:
        sworn = [entry.data["aspect"] for entry in self.entries if entry.kind == "sworn"]
        return rf"(?:{_BEFORE}) (?P<aspect>{any_of([*sworn, *self.oaths])})"

    def thing(self, kind: str, words: str) -> Any:
        return self.aspects.get(words)

    def keyed(self, cards: dict[str, int]) -> dict[str, int]:
        return {column(self.aspects[name]): count for name, count in cards.items()}

    def put(self, row: Any, name: str, text: Any) -> str:
        self.origins[row, name] = text
        return ref(text)

    def refer(self, row: Any, name: str, seat: int | None = None) -> None:
        words = getattr(row, name)
        setattr(row, name, column(self.copy(words, self.origins.get((row, name)), seat)))

    def debt(self, entry: Any) -> Any:
        """The one that an entry is about, which it is given the ids of."""
        named = {found["aspect"] for found in self.pattern.finditer(entry.summary)}
        debts = self.debts[entry.chapter]
        found = [debt for debt in debts if debt.oath.aspect in (*named, entry.data.get("aspect"))]
        if not found and entry.kind == "rewrote":  # Release 0.1.0 emptied one that it hid.
            found = [d for d in debts if d.oath.wordings.filter(until=entry.at).exists()] or debts
        for debt in found[:1]:
            entry.data |= {"debt": debt.pk, "aspect": self.aspects[debt.oath.aspect].pk}
        return found[0] if found else None

    def noted(self, entry: Any) -> Any:
        """The row of its own text, which a note that posted itself may quote."""
        row = self.own(entry)
        if (found := _NOTED.match(entry.summary)) and (note := self.notes.get(int(found[1]))):
            entry.data["note"] = note.number
            self.put(note, "quote", row)
        return row

    def word(self, aspect: str, row: Any) -> str:
        self.worded[aspect] = [*(self.worded[aspect] if self.dealt else ()), row]
        return ref(row)

    def wording(self, aspect: str) -> Any:
        return self.worded[aspect][-1] if self.worded[aspect] else None

    # The story's own

    def on_created(self, entry: Any) -> str:
        self.title = self.own(entry)
        return ref(self.title)

    def on_door(self, entry: Any) -> str:
        return ref(self.copy(entry.text, self.title))

    def on_premise(self, entry: Any) -> str:
        return self.put(self.game, "premise", self.own(entry))

    def on_begun(self, entry: Any) -> str:
        self.dealt = True
        return ""

    def on_staff(self, entry: Any) -> str:
        if entry.summary[entry.summary.find(" (staff) ") :].startswith(_STAFF_ENDS):
            entry.data["ends"] = True
        return self.plain(entry)

    def on_asked(self, entry: Any) -> str:
        if entry.summary.endswith("who may answer truly or not:"):
            entry.data["question"] = True
        return self.plain(entry)

    def on_posted(self, entry: Any) -> str:
        note, told = self.notes[entry.data["note"]], self.owned.get(entry.data.get("outcome") or 0)
        if told and " ".join(shown(told).split()).startswith(entry.text.removesuffix("...")):
            entry.data["quotes"] = entry.data["outcome"]
            note.text, note.quote = "", shown(told)
            return self.put(note, "quote", told)
        return self.put(note, "text", self.own(entry))

    def on_removed(self, entry: Any) -> str:
        if "note" not in entry.data:
            entry.data["note"] = int(entry.summary.rpartition(" removes note #")[2].split()[0])
        return ""

    # A conflict

    def on_asserted(self, entry: Any) -> str:
        row = self.own(entry)
        entry.data["claim"] = row.pk
        return self.put(self.seats[entry.seat_id], "claim", row)

    def on_objected(self, entry: Any) -> str:
        conflict = self.conflicts[entry.chapter]
        for side in (side for side in self.sides[entry.chapter] if side.initiator):
            self.put(conflict, "claim", self.origins.get((self.seats[side.seat_id], "claim")))
        return self.put(conflict, "objection", self.own(entry))

    def on_revealed(self, entry: Any) -> str:
        """Release 0.1.0 gave a description to whoever's move revealed it."""
        sides, author = self.sides[entry.chapter], entry.data["player"]
        if author != entry.by:
            others = [side.seat_id for side in sides if side.seat_id != entry.seat_id]
            named = [seat for seat in others if seat in self.characters.get(author, ())]
            entry.seat_id, entry.by, entry.data["instructed"] = (named or others)[0], author, True
        side = next(side for side in sides if side.seat_id == entry.seat_id)
        return self.put(side, "description", self.own(entry))

    def on_owed(self, entry: Any) -> str:
        debt = self.debt(entry)
        return ref(self.copy(entry.text, debt and self.wording(debt.oath.aspect)))

    def on_suggested(self, entry: Any) -> str:
        return self.put(self.debt(entry), "suggestion", self.own(entry))

    def on_dictated(self, entry: Any) -> str:
        return self.put(self.debt(entry), "dictation", self.own(entry))

    def on_betrayed(self, entry: Any) -> str:
        self.debt(entry)
        return ref(self.noted(entry))

    on_destroyed = on_submitted = on_lapsed = on_skipped = on_betrayed

    # An Oath's wordings

    def on_sworn(self, entry: Any) -> str:
        aspect = entry.data["aspect"]
        self.aspects[aspect] = self.name("aspect", entry.seat_id, aspect)
        entry.data["aspect"], was = self.aspects[aspect].pk, self.wording(aspect)
        aimed = f" aims the Oath of {aspect} at " in entry.summary and "anew" not in entry.data
        if was and aimed and not entry.hidden and entry.text in (typed(was), HIDDEN):
            return ref(self.copy(entry.text, was))
        return self.word(aspect, self.own(entry))

    def on_reworded(self, entry: Any) -> str:
        debt = self.debt(entry)
        dictated = self.origins.get((debt, "dictation"))
        return self.word(debt.oath.aspect, self.copy(entry.text, dictated))

    def on_rewrote(self, entry: Any) -> str:
        """The words that changed are now worked out from the two wordings."""
        aspect = self.debt(entry).oath.aspect
        entry.summary, entry.was = _REWRITE.sub("", entry.summary), ref(self.wording(aspect))
        return self.word(aspect, self.noted(entry))

    def on_fulfilled(self, entry: Any) -> str:
        entry.data["aspect"] = self.aspects[entry.data["aspect"]].pk
        return ref(self.noted(entry))

    def on_leveraged(self, entry: Any) -> str:
        aspect = entry.data["aspect"]
        entry.data["aspect"] = self.aspects[aspect].pk
        return self.word(aspect, self.noted(entry))

    # The other rows

    def finish(self) -> None:
        self.refer(self.game, "premise")
        for entry in (entry for entry in self.entries if "cards" in entry.data):
            moved = entry.data["cards"]
            entry.data["cards"] = [[place, self.aspects[name].pk, n] for place, name, n in moved]
        for seat in self.seats.values():
            self.refer(seat, "claim", seat.pk)
            seat.purse = self.keyed(seat.purse)
            seat.told = [self.oaths[name].pk for name in seat.told]
        for note in self.notes.values():
            if note.seat_id is None:
                note.sentence, note.text = self.sentence(note.text), ""
            self.refer(note, "text", note.seat_id)
            self.refer(note, "quote")
            note.save()
        for conflict in self.conflicts.values():
            self.finish_conflict(conflict)
        for oath in self.oaths.values():
            self.finish_oath(oath)

    def finish_conflict(self, conflict: Any) -> None:
        self.refer(conflict, "claim")
        self.refer(conflict, "objection")
        conflict.save()
        for side in self.sides[conflict.number]:
            self.refer(side, "description", side.seat_id)
            side.bid, side.shown = self.keyed(side.bid), self.keyed(side.shown)
            side.spoils, side.kept = (column(self.aspects.get(n)) for n in (side.spoils, side.kept))
            side.save()
        for debt in self.debts[conflict.number]:
            self.refer(debt, "suggestion")
            self.refer(debt, "dictation")
            debt.save()

    def finish_oath(self, oath: Any) -> None:
        history = iter(self.worded[oath.aspect])
        for wording in oath.wordings.order_by("pk"):
            origin = next((row for row in history if shown(row) == wording.text), None)
            wording.text = column(self.copy(wording.text, origin, oath.seat_id))
            wording.save()
        oath.text = column(self.copy(oath.text, self.wording(oath.aspect), oath.seat_id))
        oath.aspect = column(self.name("aspect", oath.seat_id, oath.aspect))
        oath.save()


def trace(apps: Any, schema_editor: Any) -> None:
    model = partial(apps.get_model, "parley_oaths")
    for story in model("Story").objects.order_by("pk"):
        StoryTracing(model, story).run()


class Migration(migrations.Migration):
    dependencies = [("parley_oaths", "0006_texts")]

    operations = [migrations.RunPython(trace, migrations.RunPython.noop)]

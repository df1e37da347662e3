"""Where each text of a war came from, and what repeats it."""

import re
from collections import defaultdict
from functools import cached_property
from typing import Any

from parley.core import conf, diff
from parley.core.journal import ANEW, HIDDEN
from parley.core.origins import Origin, Origins, headed, shown

from ..journal import AMENDMENT_DROPPED, Kind
from ..models import Asset, Consequence, Entry, Section, Stake, Token, Turn
from ..rules import fact_words, facts, outcomes, versions
from ..rules.fact_words import Labels
from ..rules.versions import Version
from ..state import WarState

_TOKEN = re.compile(
    r"^Token (\d+)(?:, written| holds)|.*(?: from token (\d+) for | token (\d+), with \d+ Focus:$)"
)


def writing(section: Section, text: str) -> dict[str, Any]:
    """The data for the entry of a section's next version."""
    if HIDDEN not in section.text:
        return {"section": section.kind}
    own = versions.anew(section.text, text, of_facts=section.kind == Section.FACTS)
    return {"section": section.kind, ANEW: own}


def redrafted(old: str, new: str) -> str:
    """What a draft of the contract changes. Nothing is kept of a rewrite: it is read whole."""
    changes = diff.changes(old, new) if old else ""
    return changes if len(changes) <= conf.STATEMENT_LENGTH() else ""


def token_of(entry: Entry) -> int | None:
    """The token that an entry shows or cashes out."""
    asset = entry.kind == Kind.SHOWN and entry.summary.endswith("):")
    found = None if asset else _TOKEN.match(entry.summary)
    return int(found[found.lastindex or 0]) if found else None


class WarOrigins(Origins[WarState]):
    mendable = {Kind.ACTED: "act", **Origins.mendable}

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        #: How many names have been changed. Facts that named a side are then worded afresh.
        self.renamings = 0

    @cached_property
    def turns(self) -> dict[int, Turn]:
        return {turn.number: turn for turn in self.state.rows(Turn)}

    @cached_property
    def _acts(self) -> dict[int, list[Stake]]:
        return self._by_turn(Stake, token_id=None)

    @cached_property
    def _consequences(self) -> dict[int, list[Consequence]]:
        return self._by_turn(Consequence)

    def _by_turn(self, model: Any, **where: Any) -> dict[int, list[Any]]:
        numbers, found = {turn.pk: turn.number for turn in self.turns.values()}, defaultdict(list)
        for row in self.state.fetch(model, turn_id=list(numbers), **where):
            found[numbers[row.turn_id]].append(row)
        return found

    # Titles

    def on_challenged(self, entry: Entry) -> None:
        self.put(self.state.game, "title", self.own(entry))

    def on_named(self, entry: Entry) -> None:
        """A side whose name is hidden goes by its founder's."""
        side, title = self.state.sides[entry.data["side"]], self.own(entry)
        self.so_far["title", side.index] = title = "" if title == HIDDEN else title
        self.put(side, "title", title)

    # A turn

    def on_declared(self, entry: Entry) -> None:
        self.so_far["declared"], turn = entry, self.turns[entry.chapter]
        if (text := self.own(entry)) and turn.statement:
            self.put(turn, "statement", text)

    def on_settled(self, entry: Entry) -> None:
        if entry.text:
            declared = self.so_far["declared"]
            self.quote(entry, [declared], shown(declared), entry.data["succeeded"], make=_outcome)

    def on_acted(self, entry: Entry) -> None:
        stakes = self.so_far.setdefault(("acts", entry.chapter), iter(self._acts[entry.chapter]))
        self.put(next(stakes), "statement", self.own(entry))

    # The contract and the facts

    def _version(self, *key: object) -> Version:
        if "hidden" not in self.so_far:
            self.so_far["hidden"] = {entry.pk for entry in self.entries if entry.hidden}
        return self.so_far.get(key) or Version((), self.so_far["hidden"], HIDDEN)

    def _quote_version(self, entry: Entry, version: Version, *basis: Any, **how: Any) -> None:
        origins = (self.origins[pk].entry for pk in version.origins)
        self.quote(entry, origins, version.text, *basis, **how)

    def on_edited(self, entry: Entry) -> None:
        # Release 0.1.0 emptied the data of an entry that it hid.
        kind = entry.data.get("section") or entry.summary.rstrip(":").rpartition(" ")[2]
        if kind not in self.state.sections or not (entry.text or "changes" in entry.data):
            return
        of_facts = kind == Section.FACTS
        key = (kind, entry.chapter * of_facts)
        old = self._version(*key)
        if (typed := old.unmarked(entry.typed)) != entry.typed:
            entry.original = typed
        own = set(entry.data.get(ANEW, ()))
        new = self.so_far[key] = old.followed_by(typed, entry.pk, own, of_facts=of_facts)
        self.origins[entry.pk] = Origin(entry, new.words_of(entry.pk), None if of_facts else kind)
        section = self.state.sections[kind]
        if not of_facts:
            self.put(entry, "text", new.text)
            self.put(section, "text", new.text)
            if old.text:
                self.put(entry, "data.changes", old.text, new.text, make=redrafted)
            return
        wording = self._labels(entry), self.renamings
        self.put(entry, "text", new.text, *wording, make=_told)
        self.put(entry, "data.changes", old.text, new.text, *wording, make=_changes)
        if section.text and entry.chapter == self.state.game.turn_number:
            self.put(section, "text", new.text)

    def _labels(self, entry: Entry) -> Labels:
        sides = [
            fact_words.label(side.name, self.so_far.get(("title", side.index), ""))
            for side in self.state.sides
        ]
        return fact_words.labels(sides, self.turns[entry.chapter].offense)

    def on_contract(self, entry: Entry) -> None:
        if section := self.state.sections.get(kind := entry.data["section"]):
            signed = self.so_far["signed", kind] = self._version(kind, 0)
            self._quote_version(entry, signed)
            self.put(section, "signed", signed.text)

    def on_denied(self, entry: Entry) -> None:
        self.own(entry)
        for kind in Section.CONTRACT if entry.summary.endswith(AMENDMENT_DROPPED) else ():
            signed = self.so_far[kind, 0] = self._version("signed", kind)
            self.put(self.state.sections[kind], "text", signed.text)

    def on_ended(self, entry: Entry) -> None:
        if "winner" in entry.data:
            self._quote_version(entry, self._version("signed", Section.CONFLICT))
        else:
            self.own(entry)

    def on_conditions(self, entry: Entry) -> None:
        self._quote_version(entry, self._version("signed", Section.CONDITIONS))

    def on_facts(self, entry: Entry) -> None:
        if not entry.text:
            return
        signed, labels = self._version(Section.FACTS, entry.chapter), self._labels(entry)
        self._quote_version(entry, signed, labels, self.renamings, make=_told)
        self.put(entry, "original", signed.text, labels, self.renamings, make=_first)
        self.put(self.turns[entry.chapter], "facts", signed.text)
        standing = facts.standing(facts.parse(signed.text))
        for row, fact in zip(self._consequences[entry.chapter], standing, strict=False):
            self.put(row, "text", fact.text)

    # Tokens, gifts and items

    def on_shown(self, entry: Entry) -> None:
        """The first showing of a thing is the origin of its words."""
        token = token_of(entry)
        key = "shown", token or (entry.seat_id, headed(entry)[0])
        first = self.so_far.get(key, entry)
        body, was = (each.typed.partition("\n")[2] for each in (entry, first))
        if not token and (body not in (was, HIDDEN) or ANEW in entry.data):
            first = entry
        self.so_far[key] = first
        name, text = headed(first)
        if first is not entry:
            self.quote(entry, [first], f"{name}\n{text}".strip())
            return
        self.own_body(entry)
        for row in self.state.fetch(Token, id=token) if token else ():
            self.put(row, "title", name)
            self.put(row, "text", text)
        for asset in () if token else self.assets(entry.seat_id, name):
            if asset.text in (entry.typed.partition("\n")[2], HIDDEN):
                self.put(asset, "text", text)

    def on_cashed(self, entry: Entry) -> None:
        if first := self.so_far.get(("shown", token_of(entry))):
            self.quote(entry, [], headed(first)[0])

    def assets(self, seat: int | None, name: str | None = None) -> list[Asset]:
        """What a member's sheet has now, of this name if one is given."""
        sheet_id = self.state.seat(seat).sheet_id if seat else None
        held = self.state.fetch(Asset, sheet_id=sheet_id) if sheet_id else []
        return [asset for asset in held if name in (None, asset.name)]


def _first(text: str, *_: object) -> str:
    return text


def _outcome(statement: str, succeeded: bool) -> str:
    return outcomes.outcome(statement, succeeded=succeeded, hidden=HIDDEN)


def _told(text: str, labels: Labels, _: int) -> str:
    return fact_words.told(text, labels)


def _changes(old: str, new: str, labels: Labels, _: int) -> str:
    return fact_words.changes(old, new, labels)

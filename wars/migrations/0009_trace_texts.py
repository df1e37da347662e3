"""The second step: each text and fact of the wars and sheets that are stored gets its row."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

from django.db import migrations

from parley.core.migrations.tracing import (
    HIDDEN,
    Tracing,
    any_of,
    column,
    new_text,
    ref,
    shown,
    typed,
)

CONTRACT = ("conflict", "conditions")
MORE = "... "

_BONUS = r" \([+-]\d+\)"
_LOADOUT = re.compile(
    rf" risk, using .+? -?\d+(?: and (?P<item>.+?){_BONUS})?(?: with (?P<gift>.+){_BONUS})?"
    r"\. Edge [+-]\d+\.$"
)
_TOKEN = re.compile(
    r"^Token (\d+)(?:, written| holds)"
    r"|.*(?: (?:from|out) token (\d+) for | token (\d+), with \d+ Focus:$)"
)
_HEAD = re.compile(
    r"(?:[0-9]{1,3}[.)] ?)?(off|def)en[sc]e(?: ?> ?(.+)| cancels #?([0-9]{1,4}))?", re.IGNORECASE
)


class Piece(NamedTuple):
    """A line, or a fact if `attacking` is not None. A blank line has no `row`."""

    words: str
    attacking: bool | None = None
    against: str = ""
    cancels: int | None = None
    row: Any = None

    def head(self, against: str) -> str:
        if self.attacking is None:
            return ""
        target = f" > {against}" if against else f" cancels {self.cancels}" if self.cancels else ""
        return f"{'offense' if self.attacking else 'defense'}{target}: "


def pieces(text: str, *, of_facts: bool) -> list[Piece]:
    found: list[Piece] = []
    last = -1
    for line in text.split("\n") if text else ():
        more = line[len(MORE) :].strip() if line.startswith(MORE) else ""
        if more and last >= 0 and found[last].attacking is not None:
            gap = "\n" * (len(found) - last)
            found[last:] = [found[last]._replace(words=found[last].words + gap + more)]
            continue
        lead, _, words = line.partition(":")
        head = _HEAD.fullmatch(" ".join(lead.split())) if of_facts and words.strip() else None
        last = len(found) if line.strip() else last
        if head:
            cancels = int(head[3]) if head[3] else None
            found.append(Piece(words.strip(), head[1].lower() == "off", head[2] or "", cancels))
        else:
            found.append(Piece(line))
    return found


def marked(version: list[Piece]) -> Iterator[tuple[Piece, str]]:
    """Each piece as it was shown, with any words behind it. A run of hidden lines had one mark."""
    run: list[str] = []
    blanks: list[Piece] = []
    for piece in (*version, None):
        hidden = piece and piece.row and piece.row.hidden
        if piece and run and not piece.row:
            blanks.append(piece)
        elif piece and hidden and piece.attacking is None:
            run, blanks = [*run, *(blank.words for blank in blanks), piece.words], []
        else:
            if run:
                yield Piece(HIDDEN), "\n".join(run)
                yield from ((blank, "") for blank in blanks)
                run, blanks = [], []
            if piece and hidden:
                yield piece._replace(words=HIDDEN), re.sub("\n(?=.)", f"\n{MORE}", piece.words)
            elif piece:
                yield piece, ""


def unmarked(version: list[Piece], text: str) -> str:
    """The next version, with the hidden words for its marks, if it has kept every mark."""
    behind = [words for _, words in marked(version) if words]
    first, *rest = text.split(HIDDEN)
    if len(rest) != len(behind):
        return text
    return first + "".join(words + after for words, after in zip(behind, rest, strict=True))


def token_of(entry: Any) -> int | None:
    asset = entry.kind == "shown" and entry.summary.endswith("):")
    found = None if asset else _TOKEN.match(entry.summary)
    return int(found[found.lastindex or 0]) if found else None


class Sheets:
    """The name and the text of each token, by its number, and of each gift or item."""

    def __init__(self, model: Callable[[str], Any]) -> None:
        text = partial(new_text, model("Text"))
        self.tokens: dict[int | None, tuple[Any, Any]] = {}
        self.assets: dict[int | None, dict[tuple[str, str], tuple[Any, Any]]] = defaultdict(dict)
        for token in model("Token").objects.order_by("pk"):
            title, words = token.hidden or ("", "")
            rows = self.tokens[token.pk] = (
                text(token.title, title, kind="token", sheet_id=token.holder_id),
                text(token.text, words, sheet_id=token.holder_id),
            )
            token.title, token.text = map(column, rows)
            token.save()
        for asset in model("Asset").objects.order_by("pk"):
            rows = self.assets[asset.sheet_id][asset.kind, asset.name] = (
                text(asset.name, kind=asset.kind, sheet_id=asset.sheet_id),
                text(asset.text, sheet_id=asset.sheet_id),
            )
            asset.name, asset.text = map(column, rows)
            asset.save()


class WarTracing(Tracing):
    def __init__(self, model: Callable[[str], Any], war: Any, sheets: Sheets) -> None:
        super().__init__(model, war, war.members.order_by("pk"))
        self.sheets = sheets
        self.turns = {turn.number: turn for turn in war.turns.order_by("pk")}
        self.stakes = defaultdict(list)
        for stake in model("Stake").objects.filter(turn__game=war).order_by("pk"):
            self.stakes[stake.turn_id].append(stake)
        self.sides = list(war.sides.order_by("index"))
        self.founders = list(self.seats)[:2]
        self.side_names = [
            {name: self.side_name(side, name) for name in (side.name, side.first_name) if name}
            for side in self.sides
        ]
        self.titles: dict[int, Any] = {}
        #: The latest version of each section, by its kind and, for the facts, their turn.
        self.drafts: dict[tuple[str, int], list[Piece]] = defaultdict(list)
        self.signed: dict[str, list[Piece]] = defaultdict(list)
        self.declared: dict[int, Any] = {}
        self.acts: dict[int, list[Any]] = defaultdict(list)
        self.described: dict[int, Any] = {}
        #: The seat whose gifts and items the sentence in hand names.
        self.armed: int | None = None

    # Names

    def side_name(self, side: Any, name: str) -> Any:
        founder = self.founders[side.index]
        if side.index and name.endswith(" (2)") and name not in self.characters:
            twin = self.text(" (2)", founder, before=self.character(name[:-4], founder))
            self.characters[name] = {founder: twin}
            return twin
        return self.characters.get(name, {}).get(founder) or self.character(name, founder)

    def held(self, kind: str, seat: int | None, words: str, key: int | None) -> tuple[Any, Any]:
        """The name and the text that a sheet has now for this token, gift or item."""
        if kind == "token":
            return self.sheets.tokens.get(key, (None, None))
        sheet = self.seats[seat].sheet_id if seat else None
        return self.sheets.assets[sheet].get((kind, words), (None, None))

    def name(self, kind: str, seat: int | None, words: str, key: int | None = None) -> Any:
        if (
            kind in ("token", "gift", "item")
            and shown(row := self.held(kind, seat, words, key)[0]) == words
        ):
            return row
        earlier = (
            row for its, row in self.names.items() if (its[0], *its[2:]) == (kind, words, key)
        )
        return (kind == "token" and next(earlier, None)) or super().name(kind, seat, words, key)

    def things(self) -> str:
        names = [
            name for seat in self.seats.values() for _, name in self.sheets.assets[seat.sheet_id]
        ]
        loadouts = [
            each
            for turn in self.turns.values()
            for each in (turn.loadout, turn.denied.get("loadout", {}))
        ]
        names += [
            each[kind]["name"] for each in loadouts for kind in ("item", "gift") if each.get(kind)
        ]
        for entry in self.entries:
            if entry.kind == "declared" and (found := _LOADOUT.search(entry.summary)):
                names += found.groups()
        return rf"(?:and (?P<item>{any_of(names)})|with (?P<gift>{any_of(names)})){_BONUS}"

    def thing(self, kind: str, words: str) -> Any:
        return self.name(kind, self.armed, words)

    # Titles

    def on_challenged(self, entry: Any) -> str:
        """A title that nobody typed is made of the two names."""
        whole = entry.original if entry.hidden else entry.text
        second = whole.removeprefix(f"{entry.by} against ")
        rival = self.characters.get(second, {}).get(self.founders[1])
        if rival and entry.summary == f"{entry.by} challenges {second} to a war:":
            words, original = (HIDDEN, " against ") if entry.hidden else (" against ", "")
            first = self.character(entry.by, entry.seat_id)
            self.title = self.text(
                words, entry.seat_id, original=original, before=first, after=rival
            )
        else:
            self.title = self.own(entry)
        return ref(self.title)

    def on_named(self, entry: Any) -> str:
        self.titles[entry.data["side"]] = self.own(entry)
        return ref(self.titles[entry.data["side"]])

    # A turn

    def on_declared(self, entry: Any) -> str:
        self.armed, self.declared[entry.chapter] = entry.seat_id, self.own(entry)
        return ref(self.declared[entry.chapter])

    def on_rolled(self, entry: Any) -> str:
        """Release 0.1.0 gave the dice in its sentence, and not how the counters fell."""
        if "dice" not in entry.data:
            first, second = (next(iter(names)) for names in self.side_names)
            labels = (
                f"{first}'s score",
                f"{first}'s facts",
                f"{second}'s facts",
                f"{second}'s score",
            )
            counts = entry.data["counters"][:: -1 if entry.data["offense"] else 1]
            row = ", ".join(f"{label} {n}" for label, n in zip(labels, counts, strict=True))
            entry.summary += f" The counters fall: {row}."
        return ""

    def on_settled(self, entry: Any) -> str:
        """Its outcome is now worked out from the declaration."""
        declared, told = self.declared.get(entry.chapter), entry.text
        if not told or told.removeprefix(MORE) in shown(declared):
            return ref(declared) if told else ""
        label = "" if told == HIDDEN else "Success: " if entry.data["succeeded"] else "Failure: "
        return ref(self.text(label + told))

    def on_acted(self, entry: Any) -> str:
        self.acts[entry.chapter].append(self.own(entry))
        return ref(self.acts[entry.chapter][-1])

    # The contract and the facts

    def follow(
        self, old: list[Piece], text: str, *, of_facts: bool, entry: Any = None
    ) -> list[Piece]:
        """A piece that the version before held keeps its row, unless it was typed anew."""
        anew = entry.data.get("anew", ()) if entry else ()
        earlier = defaultdict(list)
        for piece in reversed(old):
            if piece.row and crc32(piece.words.strip().encode()) not in anew:
                earlier[piece.words.strip()].append(piece.row)
        new = []
        for piece in pieces(unmarked(old, text), of_facts=of_facts):
            row = earlier[piece.words.strip()].pop() if earlier[piece.words.strip()] else None
            if piece.words.strip() and not (row and typed(row) == piece.words):
                hidden = row.hidden if row else entry and entry.hidden
                words, original = (HIDDEN, piece.words) if hidden else (piece.words, "")
                row = self.text(words, entry and entry.seat_id, original=original)
            new.append(piece._replace(row=row))
        return new

    def version(self, likely: list[Piece], text: str, *, of_facts: bool = False) -> list[Piece]:
        """The pieces of a copy that was shown as `text`."""
        reads = [piece._replace(row=None) for piece, _ in marked(likely)]
        if reads == pieces(text, of_facts=of_facts):
            return likely
        return self.follow(likely, text, of_facts=of_facts)

    def victim(self, piece: Piece, chapter: int) -> tuple[Any, bool]:
        """The row of the name of whom a consequence falls on, and whether it gives their seat."""
        if not piece.against:
            return None, False
        exposed = {stake.member_id for stake in self.stakes[self.turns[chapter].pk]}
        rows = [row for known in self.characters.values() for row in known.values() if row.kind]
        rows.sort(key=lambda row: (row.seat_id not in exposed, row.seat_id))
        wanted = piece.against.casefold().strip('"*.')
        for row in rows:
            if piece.against == f"{row.words.replace(':', ';')} (seat {row.seat_id})":
                return row, True
        for fits in (str.__eq__, str.startswith):
            for row in rows:
                if fits(row.words.replace(":", ";").casefold().strip('"*.'), wanted):
                    return row, False
        return self.text(piece.against), False

    def template(self, version: list[Piece], chapter: int | None = None) -> str:
        """Only the facts have a `chapter`."""
        lines = []
        for piece in version:
            name, seated = self.victim(piece, chapter or 0)
            against = f"{ref(name)} (seat {name.seat_id})" if seated else ref(name)
            blank = "" if chapter else piece.words
            lines.append(piece.head(against) + ref(piece.row) if piece.row else blank)
        return "\n".join(lines)

    def of_facts(self, entry: Any, version: list[Piece]) -> str:
        sides = []
        for side, names in zip(self.sides, self.side_names, strict=True):
            first = side.first_name and f"{side.first_name}'s side" in entry.text
            name = names[side.first_name if first else side.name]
            sides.append([ref(name), ref(self.titles.get(side.index))])
        entry.data["sides"] = sides[::-1] if self.turns[entry.chapter].offense else sides
        return self.template(version, entry.chapter)

    def on_edited(self, entry: Any) -> str:
        # Release 0.1.0 emptied the data of an entry that it hid.
        kind = entry.data.get("section") or entry.summary.rstrip(":").rpartition(" ")[2]
        if kind not in (*CONTRACT, "facts") or not (entry.text or "changes" in entry.data):
            return str(entry.text)
        entry.data.pop("changes", None)
        entry.data["section"], of_facts = kind, kind == "facts"
        chapter = entry.chapter if of_facts else 0
        old = self.drafts[kind, chapter]
        new = self.follow(old, entry.original or entry.text, of_facts=of_facts, entry=entry)
        new = self.drafts[kind, chapter] = new if of_facts else self.version(new, entry.text)
        entry.was = self.template(old, chapter)
        return self.of_facts(entry, new) if of_facts else self.template(new)

    def on_contract(self, entry: Any) -> str:
        if (kind := entry.data["section"]) not in CONTRACT:
            return str(entry.text)
        self.signed[kind] = self.version(self.drafts[kind, 0], entry.text)
        return self.template(self.signed[kind])

    def on_denied(self, entry: Any) -> str:
        for kind in CONTRACT if entry.summary.endswith("The contract stands.") else ():
            self.drafts[kind, 0] = self.signed[kind]
        return self.plain(entry)

    def on_ended(self, entry: Any) -> str:
        if "winner" not in entry.data:
            return self.plain(entry)
        entry.summary = entry.summary.removesuffix(" At stake:")
        return self.template(self.version(self.signed["conflict"], entry.text))

    def on_conditions(self, entry: Any) -> str:
        return self.template(self.version(self.signed["conditions"], entry.text))

    def on_facts(self, entry: Any) -> str:
        turn = self.turns[entry.chapter]
        signed = self.version(self.drafts["facts", turn.number], turn.facts, of_facts=True)
        self.drafts["facts", turn.number] = signed
        return self.of_facts(entry, signed)

    # Tokens, gifts and items

    def about_token(self, entry: Any) -> int | None:
        if token := token_of(entry):
            entry.data["token"] = token
        return token

    def on_offered(self, entry: Any) -> str:
        self.about_token(entry)
        return self.plain(entry)

    def on_cashed(self, entry: Any) -> str:
        token = self.about_token(entry)
        if entry.text == HIDDEN:
            return self.plain(entry)
        return ref(self.name("token", entry.seat_id, entry.text, token))

    def on_shown(self, entry: Any) -> str:
        """A text is the sheet's own row if that still reads alike."""
        token = self.about_token(entry)
        if entry.text == HIDDEN:
            return self.plain(entry)
        kind = "token" if token else "gift" if " a gift (" in entry.summary[-24:] else "item"
        head, _, body = entry.text.partition("\n")
        name = self.name(kind, entry.seat_id, head, token)
        original = entry.original.partition("\n")[2] if entry.hidden else ""
        later = (e for e in self.entries if e.pk > entry.pk and e.hidden and e.kind == "shown")
        replaced = original and any(
            e.seat_id == entry.seat_id and e.text == entry.text for e in later
        )
        held = None if replaced else self.held(kind, entry.seat_id, head, token)[1]
        for row in filter(None, (self.described.get(name.pk), held)):
            if body and shown(row) == body and (not original or row.original in ("", original)):
                row.original = row.original or original
                row.save()
                break
        else:
            row = self.text(body, entry.seat_id, original=original)
        self.described[name.pk] = row
        return f"{ref(name)}\n{ref(row)}".strip()

    # The other rows

    def finish(self) -> None:
        for side, names in zip(self.sides, self.side_names, strict=True):
            side.name, side.first_name = (
                column(names[side.name]),
                column(names.get(side.first_name)),
            )
            title = self.titles.get(side.index)
            title = title if title and title.hidden else self.copy(side.title, title)
            side.given_title = title and title.pk
            side.save()
        for section in self.game.sections.all():
            self.finish_section(section)
        for turn in self.turns.values():
            self.finish_turn(turn)
        for member in (seat for seat in self.seats.values() if seat.declared_ahead):
            self.armed = member.pk
            loadout = self.sentence(member.declared_ahead["loadout"], member.pk)
            using = re.sub(rf"{_BONUS}| -?\d+(?= and | with |$)", "", loadout)
            member.declared_ahead |= {"loadout": loadout, "using": using}

    def finish_section(self, section: Any) -> None:
        if (kind := section.kind) in CONTRACT:
            signed = self.version(self.signed[kind], section.signed)
            same = section.text == section.signed
            draft = signed if same else self.version(self.drafts[kind, 0], section.text)
            section.text, section.signed = self.template(draft), self.template(signed)
        elif section.text:
            turn = self.turns[self.game.turn_number]
            draft = self.version(self.drafts[kind, turn.number], section.text, of_facts=True)
            self.store_facts(turn, draft, signed=False)
            section.text = ""
        section.save()

    def store_facts(self, turn: Any, version: list[Piece], *, signed: bool) -> None:
        for place, piece in enumerate(version):
            name, seated = self.victim(piece, turn.number)
            self.model("Fact").objects.create(
                turn=turn,
                place=place,
                attacking=piece.attacking,
                text=piece.row and piece.row.pk,
                victim_id=name and name.seat_id,
                against=name and name.pk,
                namesake=seated,
                cancels=piece.cancels,
                signed=signed,
            )

    def finish_turn(self, turn: Any) -> None:
        signed = self.drafts["facts", turn.number] if turn.facts else []
        self.store_facts(turn, signed, signed=True)
        named = [piece for piece in signed if piece.attacking is not None]
        cancelled = {piece.cancels for piece in named}
        standing = (p.row for n, p in enumerate(named, 1) if p.against and n not in cancelled)
        for row in turn.consequences.order_by("pk"):
            row.text = column(self.copy(row.text, next(standing, None)))
            row.save()
        acts = iter(self.acts[turn.number])
        for stake in self.stakes[turn.pk]:
            act = next(acts, None) if stake.bucket else None
            stake.statement = column(self.copy(stake.statement, act, stake.member_id))
            stake.save()
        if turn.denied:
            captain, item, gift = self.attack(turn.denied["captain"], turn.denied["loadout"])
            turn.denied |= {"captain": ref(captain), "item": ref(item), "gift": ref(gift)}
        captain, item, gift = self.attack(turn.captain, turn.loadout)
        turn.captain, turn.item, turn.gift = column(captain), item and item.pk, gift and gift.pk
        turn.statement = column(self.copy(turn.statement, self.declared.get(turn.number)))
        turn.pressed_by = column(self.character(turn.pressed_by))
        turn.facts_pressed_by = column(self.character(turn.facts_pressed_by))
        turn.save()

    def attack(self, captain: str, loadout: dict[str, Any]) -> list[Any]:
        """The rows of its captain's, item's and gift's names. The loadout keeps only bonuses."""
        rows = [self.character(captain)]
        for kind in ("item", "gift"):
            asset = loadout.get(kind)
            rows.append(asset and self.name(kind, rows[0].seat_id, asset["name"]))
            if asset:
                loadout[kind] = asset["bonus"]
        return rows


def trace(apps: Any, schema_editor: Any) -> None:
    model = partial(apps.get_model, "parley_wars")
    sheets = Sheets(model)
    for war in model("War").objects.order_by("pk"):
        WarTracing(model, war, sheets).run()


class Migration(migrations.Migration):
    dependencies = [("parley_wars", "0008_texts")]

    operations = [migrations.RunPython(trace, migrations.RunPython.noop)]

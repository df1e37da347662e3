"""`+sheet`, `+focus` and `+consequences`."""

import re
from typing import Any

from parley.commands.dispatch import parsing
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.dispatch.verb import Verb
from parley.commands.output import portions
from parley.commands.output.screen import Screen
from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor
from wars import conf, reads, stats
from wars.reads.sheets import Line
from wars.rules.moves import Move
from wars.rules.sheet import STAT_NAME
from wars.services import fact_drafts, sheets

_SETTING = re.compile(f"({STAT_NAME})" + r"[\s=:]{0,9}([+-]?[0-9]{1,9})(?![^\s,])[\s,]*(?:and\s+)?")
_BONUS = re.compile(r"(?<!\S)\+([0-9]{1,9})$")
_HOSTED = "This game keeps its own sheets, so +sheet/{name} does nothing here."
MOST_CONSEQUENCES = 40


def show_lines(screen: Screen, lines: tuple[Line, ...]) -> None:
    rows = [(words.moment(line.at), f"{line.amount:+}", line.reason) for line in lines]
    if rows:
        screen.table(("When", "Focus", "Why"), rows)


def show_sheet(verb: Verb, owner: Actor | None) -> None:
    sheet, screen = reads.sheet(verb.actor, owner), verb.screen
    abilities = sheet.abilities
    screen.heading(f"{sheet.name}'s sheet", "NPC" if sheet.npc else "")
    screen.table(list(abilities.stats), [[str(value) for value in abilities.stats.values()]])
    if sheet.unfound:
        screen.line(sheet.unfound)
    for kind, assets in (("Gift", abilities.gifts), ("Item", abilities.items)):
        for asset in assets:
            screen.line(f"{kind}: {asset.name} ({asset.bonus:+})")
            if asset.text:
                screen.quote(asset.text)
    screen.next(*(["+war/odds"] if sheet.hosted else ["+sheet/set <stat>=<n>, ...", "+sheet/help"]))


class SheetVerb(Verb):
    """One that changes a sheet. Where the host keeps the sheets, it only says so."""

    @classmethod
    def listed(cls) -> bool:
        return not conf.SHEET()

    @classmethod
    def help(cls, command: str) -> str:
        text = super().help(command)
        if not cls.listed():
            text = "\n\n".join([_HOSTED, *re.findall("^Usage: .*", text, re.MULTILINE)])
        names = list(stats.names().values())
        return text.format(
            name=cls.name,
            a="an" if cls.name == "item" else "a",
            stats=words.listed(names),
            first=stats.first(),
            example=stats.example(),
        )

    def perform(self) -> None:
        sheets.require_own_sheets()
        super().perform()

    def owned(self, typed: str) -> tuple[Actor | None, str]:
        """Staff may put `<character>/` first."""
        name, slash, rest = typed.partition("/")
        if slash and self.actor.staff and "=" not in name:
            return self.find(name), rest.strip()
        return None, typed


class ShowSheet(Verb):
    """
    Show your stats, gifts and items. Only you and staff can see them.

    Usage:   +sheet

    Staff may name a character.
    """

    spells = {Move.SHEET: ""}
    name = ""
    writes = False

    def run(self) -> None:
        show_sheet(self, self.find(self.args) if self.args else None)


class Set(SheetVerb):
    """
    Set your stats: {stats}.

    Usage:   +sheet/set <stat>=<n>, <stat>=<n>
    Example: +sheet/set {example}

    They share one total, so raise one and lower another in one command. Your
    sheet is fixed while you are in a war that has begun. Staff may set any
    values, as in +sheet/set Mira/{first}=12.
    """

    spells = {Move.SET_STATS: "{stats}"}

    def run(self) -> None:
        owner, typed = self.owned(self.args)
        values, at = {}, 0
        while found := _SETTING.match(typed, at):
            stat = words.choose(found[1], {name: name for name in stats.names().values()}, "stat")
            values[stat], at = int(found[2]), found.end()
        if not values or at < len(typed):
            raise Refusal("Give each stat and a whole number.", f"+sheet/set {stats.example()}")
        self.call(sheets.set_stats, stats=values, owner=owner)
        show_sheet(self, owner)


class AssetVerb(SheetVerb):
    """
    Add {a} {name} to your sheet, or describe it afresh. It adds to your edge.

    Usage:   +sheet/{name} <name> = <description>

    Staff may name the character and the bonus, as in
    +sheet/{name} Mira/Old Luck +2 = It has never failed her.
    """

    takes_prose = True

    def run(self) -> None:
        owner, name = self.owned(self.left)
        extra: dict[str, Any] = {"owner": owner}
        if self.actor.staff and (bonus := _BONUS.search(name)):
            name, extra["bonus"] = name[: bonus.start()], int(bonus[1])
            extra["owner"] = owner = owner or self.actor
        if owner:
            self.call(sheets.set_asset, kind=self.name, name=name, text=self.prose, **extra)
        else:
            self.with_prose(sheets.set_asset, kind=self.name, name=name)
        if owner or self.prose:
            show_sheet(self, owner)


class Gift(AssetVerb):
    spells = {Move.GIFT: "{name} = {text}"}


class Item(AssetVerb):
    spells = {Move.ITEM: "{name} = {text}"}


class Drop(SheetVerb):
    """
    Take a gift or an item off your sheet.

    Usage:   +sheet/drop <name>
    """

    spells = {Move.DROP: "{name}"}

    def run(self) -> None:
        owner, name = self.owned(self.args)
        self.say(f"{self.call(sheets.drop_asset, name=name, owner=owner)} is dropped.")
        show_sheet(self, owner)


class CmdSheet(SwitchCommand):
    """What your character brings to a war. A captain uses one stat, item and gift a turn."""

    key = "+sheet"
    verbs = (ShowSheet, Set, Gift, Item, Drop)


class ShowFocus(Verb):
    """
    Show your Focus, when the next point comes, and your latest ledger lines.

    Usage:   +focus

    Staff may name a character.
    """

    name = ""

    def run(self) -> None:
        named = self.find(self.args) if self.args else None
        owner = None if named is None or named.id == self.actor.id else named
        self.call(sheets.settle_focus, owner=owner)
        focus = reads.focus(self.actor, owner)
        self.screen.heading(f"{focus.name} has {focus.balance} Focus", f"The cap is {focus.cap}")
        if focus.next_in is None:
            self.screen.line("At the cap, no more comes with time.")
        else:
            self.screen.line(f"The next point comes in {words.span(focus.next_in)}.")
        show_lines(self.screen, focus.lines)
        self.screen.next("+token", "+war")


class Grant(Verb):
    """
    Staff: give Focus, or take it. A balance never goes below 0.

    Usage:   +focus/grant <character> = <n> <reason>
    Example: +focus/grant Mira = -2 Granted twice by mistake.
    """

    takes_prose = True

    def run(self) -> None:
        typed, reason = parsing.first_word(self.prose)
        amount = parsing.signed_number(typed.rstrip(",:"), "amount of Focus")
        owner = self.find(self.left)
        change = self.call(sheets.grant_focus, owner=owner, amount=amount, reason=reason)
        self.say(f"{owner.name}'s Focus changes by {change:+}.")
        self.screen.next(f"+focus {owner.name}")


class CmdFocus(SwitchCommand):
    """Focus moves counters in a war, and fills tokens. It comes back with time."""

    key = "+focus"
    verbs = (ShowFocus, Grant)


class ShowConsequences(Verb):
    """
    List the consequences that stand against you, or against anyone.

    Usage:   +consequences [<character>]

    They change no numbers. Those from a private war show only to its members.
    """

    spells = {Move.CONSEQUENCES: ""}
    name = ""
    writes = False

    def run(self) -> None:
        bearer = self.find(self.args) if self.args else self.actor
        own = bearer.id == self.actor.id
        standing = reads.consequences(self.actor, bearer.id)[-MOST_CONSEQUENCES:]
        if standing:
            self.screen.heading(f"The consequences that stand against {bearer.name}")
        else:
            self.say(f"No consequence stands against {'you' if own else bearer.name}.")
        longest = portions.longest(each.text for each in standing)
        for each in standing:
            number = f"{each.number}. " if own else ""
            self.screen.line(f"{number}From turn {each.turn} of War {each.war}, {each.title}:")
            self.screen.portion(each.text, longest, rest=f"+war/log/{each.war} {each.turn}")
        resolving = [f"+consequences/resolve {each.number} = ..." for each in standing[:1] if own]
        self.screen.next("+war", *resolving)


class Resolve(Verb):
    """
    End a consequence of your own, and tell how.

    Usage:   +consequences/resolve <n> = <how>
    Example: +consequences/resolve 1 = After a winter's rest, the leg holds.

    +consequences gives the numbers. It enters the record of that war, even
    one that has ended.
    """

    spells = {Move.RESOLVE: "{consequence} = {text}"}
    takes_prose = True

    def run(self) -> None:
        which = self.number_in(self.left, "consequence's number")
        self.with_prose(fact_drafts.resolve, which=which)
        if self.prose:
            self.screen.next("+consequences")


class CmdConsequences(SwitchCommand):
    """What opponents' facts have done to your character."""

    key = "+consequences"
    verbs = (ShowConsequences, Resolve)

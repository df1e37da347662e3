"""Makes up lines to type: some right, some nearly right, and some nonsense."""

import re
import tomllib

from parley.commands.editor.keys import KEYS
from parley.commands.output.spelling import commands
from tests.promises.sample import RELEASES
from wars.rules.terms import TERMS

from .positions import POSITIONS, STAFF, SWORN, WARRIORS, lines_of

NAMES = (*WARRIORS, *SWORN, STAFF, "me", "Mi", "to", "admin", "#1", "*Mira", '"Bram"', "Nobody")
ASPECTS = ("Fleet", "Crown", "Faith", "Blade", "Coin", "Spies", "F", "fle", "none", "Sea Wall")
NUMBERS = ("0", "1", "1", "2", "3", "6", "7", "#1", "-1", "+2", "1.5", "²", "٣", "9" * 9, "9" * 400)
WORDS = (
    *("force", "wits=3", "grace", "using", "and", "with", "at", "to", "for", "page", "the#2"),
    *("yourfacts", "theirfacts", "your score", "theirscore", "win", "spoils", "first", "second"),
    *("keep", "the", "Barges", "Success:", "Failure:", "offense:", "defense > Oren:"),
    *("offense cancels 1:", "defence cancels 99999999999:", "2x", "/confirm", "[Hidden by staff.]"),
)
NOISE = (
    *("=", "==", ",", "/", "#", ":", ">", '"', "'", "\\", "*", "(", "[", "...", " ", "\t", "%"),
    *("%r", "%r%r%t", "%b", "%%", "%s", "{0}", "{name}", ":-{", "$You()", "$pad(x,999999)"),
    *("|", "||", "|r", "|/", "|lclook|ltx|le", "|lc", "<b>hi</b>", "&amp;", "[[Main Page]]"),
    *("\x00", "\x07", "\x08", "\x1b[31m", "\u202e", "\u2028", "\u200b", "\u00a0", "\ufeff"),
    *("“Gérard’s” — 李小龍 🔥", "e\u0301\u0301", "\u0301", "İ", "ß", "ﷺ", "ǅ"),
)
LENGTHS = (119, 121, 281, 1000, 4001, 5500)

_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")
_BLANK = re.compile(r"<([^<>]*)>|\.\.\.")
_PROSE = re.compile(r"(= <.*|<text>|<action>|(= )?\.\.\.)$")
_KINDS = (
    ("bucket", ("yourfacts", "theirfacts", "yourscore", "theirscore")),
    ("address", ("mira@example.org", "Mira <m@example.org>", "off", "a@b", "a@b.c\\nBcc: d@e.f")),
    ("^term$", (*TERMS.terms, "seats", "length", "deal")),
    (
        "^value$",
        ("4", "18/10", "close", "2 days", "invited", "members", "public", "none", "blocks"),
    ),
    ("^old words$", ("ford", "altar", "ropes", "the")),
    ("^scene$", ("1", "2")),
    ("days", ("1", "7", "365", "366", "a week", "off")),
    ("code", ("123456", "12 34 56", "1")),
    ("stat", ("force", "wits", "gr", "resolve")),
    ("aspect", ASPECTS),
    ("cards", [f"{n} {aspect}" for n in (1, 2, 7) for aspect in ASPECTS]),
    ("captain|player|character|side", NAMES),
    ("old|word", ("keep", "the", "the#2", "faith", "peace")),
    (r"\+n", ("+1", "-1", "+1001", "0")),
    (r"^n$|count|focus|version|page|turn|note|fact's|conflicts", ("1", "1", "2", "3", "6")),
)


_UNSCRIPTED = """
    Oren> +consequences/resolve 1 = It heals.
    Oren> +parley/confirm {code}
    Oren> +parley/unblock Warden
    Mira> +war/dismiss Oren
    Mira> +war/strike 1 = It is not so.
    Mira> +war/shelve {n}
    Mira> +war/epilogue :goes home.
    Ilse> +story/dismiss Cato
    Ilse> +story/invite Oren
    Ilse> +story/outcome
    Ilse> +story/shelve {n}
    Warden> +waradmin/unhide {n} {hidden} = It was no abuse.
    Warden> +storyadmin/unhide {n} {hidden} = It was no abuse.
"""


def verb_in(line):
    return "/".join(line.split(" ")[0].split("/")[:2])


def _examples():
    scripted = {line for position in POSITIONS for line in (*position.before, *position.after)}
    found = {}
    for line in sorted({*scripted, *lines_of(_UNSCRIPTED)}):
        found.setdefault(verb_in(line.partition("> ")[2]), []).append(line)
    return found


#: By verb, lines that are right somewhere. Chance alone would seldom get past its checks.
EXAMPLES = _examples()


def new_verbs():
    """Those since the first release that write."""
    first = tomllib.loads((RELEASES / "0.1.0/pins.toml").read_text(encoding="utf-8"))["verbs"]
    return {
        command.spelled(name)
        for command in commands().values()
        for name, verb in command.by_name().items()
        if verb.writes and command.spelled(name) not in first
    }


class Typist:
    def __init__(self, random):
        self.random = random
        self.verbs = [(f, name) for f in commands().values() for name in f.by_name()]
        #: Numbers that mean something in the game at hand.
        self.known = ["1"]
        self.entries = []

    def command(self, family, name):
        pick, verb = self.random.choice, family.by_name()[name]
        stem = family.spelled(pick([name, name, name, *verb.aliases]))
        for switch in verb.switches:
            stem += f"/{switch}" * self.chance(0.4)
        stem += f"/{pick([*self.known, *NUMBERS, 'help', 'add'])}" * self.chance(0.1)
        usage = pick(verb.usage(family.standard) or ("",)).partition(" ")[2]
        args = self.filled(usage) if self.chance(0.75) else self.jumble()
        if self.chance(0.08):
            stem = pick([stem.upper(), stem[1:], stem.replace("/", " /"), stem.replace("/", " ")])
        return stem + self.marred(pick(" " * 15 + "=") + args)

    def hint(self, step):
        """A command that the game itself has offered."""
        command, space, args = step.partition(" ")
        return command + space + self.marred(self.filled(args))

    def editor_line(self):
        pick = self.random.choice
        key = pick(KEYS)[0]
        return pick(
            [
                key,
                self.marred(key),
                f"{key.split()[0]} {self.jumble()}",
                self.prose(),
                self.jumble(),
                self.command(*pick(self.verbs)),
            ]
        )

    def filled(self, usage):
        while _OPTIONAL.search(usage):
            usage = _OPTIONAL.sub(lambda found: found[1] * self.chance(0.6), usage)
        if self.chance(0.25):
            usage = _PROSE.sub("", usage)  # which opens the editor
        return _BLANK.sub(lambda found: self.value(found[1] or "text"), usage)

    def value(self, blank):
        pick = self.random.choice
        if self.chance(0.12):
            return self.scrap()
        for pattern, values in _KINDS:
            if re.search(pattern, blank):
                return pick([*values, *self.known] if blank == "n" else values)
        if re.search("^war$|token|number", blank):
            return pick(self.known)
        return pick([*self.entries, "1"]) if blank == "entry" else self.prose()

    def prose(self):
        return " ".join(["Ford", *(self.scrap() for _ in range(self.random.randrange(3)))])

    def jumble(self):
        gap = self.random.choice([" ", " ", "", ", ", " = "])
        return gap.join(self.scrap() for _ in range(self.random.randrange(6)))

    def scrap(self):
        pick = self.random.choice
        scrap = pick(pick([NAMES, ASPECTS, NUMBERS, WORDS, NOISE, NOISE, self.known]))
        return (scrap * 5500)[: pick(LENGTHS)] if self.chance(0.03) else scrap

    def marred(self, text):
        if not self.chance(0.15):
            return text
        at = self.random.randint(0, len(text))
        return text[:at] + self.scrap() + text[at + self.random.randrange(3) :]

    def chance(self, odds):
        return self.random.random() < odds

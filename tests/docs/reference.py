"""The pages that are written from the code: every command's help, and every setting."""

from importlib import import_module

from parley.commands.output import spelling
from parley.core.settings.checks import declared

NOTE = "`make docs` writes this page from {}."
ORDER = [
    "war",
    "contest",
    "sheet",
    "focus",
    "token",
    "declare",
    "consequences",
    "story",
    "oath",
    "conflict",
    "bid",
    "purse",
    "todo",
]
GROUPS = {
    "Both games": ["parley.core.settings.conf"],
    "Wars": ["wars.conf"],
    "Oaths": ["oaths.conf"],
    "Commands": ["parley.commands.conf"],
    "The website": ["parley.web.conf"],
}


def commands():
    names = [f"+{name}" for name in ORDER]
    names += sorted(set(spelling.commands()) - set(names))
    parts = [
        "# Commands",
        "This is the game's own help, as in `help +war/act`. " + NOTE.format("it"),
        " · ".join(f"[`{name}`](#{name[1:]})" for name in names),
    ]
    for command in names:
        found = spelling.commands()[command]
        parts += [f"## {command}", " ".join(found.__doc__.split()).replace("<", "\\<")]
        verbs = [verb for name, verb in found.by_name().items() if name != "help"]
        parts += [f"```text\n{verb.help(command)}\n```" for verb in verbs]
    return "\n\n".join(parts) + "\n"


def settings():
    parts = [
        "# Settings",
        "Put any of these in the game's `server/conf/settings.py`, then reload. Django's system\n"
        "checks name a wrong one. [Hosting](hosting.md) explains the hooks. "
        + NOTE.format("the code"),
    ]
    left = dict(declared())
    for title, modules in GROUPS.items():
        held = [each for module in modules for each in vars(import_module(module)).values()]
        own = [left.pop(name) for name in list(left) if any(left[name] is each for each in held)]
        rows = [f"| `{s.name}` | `{s.default!r}` | {s.meaning} |" for s in own]
        parts += [
            f"## {title}",
            "\n".join(["| Setting | Default | Meaning |", "|---|---|---|", *rows]),
        ]
    assert not left, f"These belong to no group: {list(left)}"
    return "\n\n".join(parts) + "\n"

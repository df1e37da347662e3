"""Finding the lines of a host's own files that need Parley, or that its guide had them add."""

import ast
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_MENTION = r"""\bparley[.:_/]\w|\bPARLEY_|\b(War|Oath)CmdSet\b|\b(from|import) (wars|oaths)\b"""
_SETTING = r"""["'](wars|oaths)["'.]|init_command.*WAL|transaction_mode|SQLITE3_PRAGMAS = \(\)"""
#: The statements that go whole, however many lines they take, as `ast.unparse` writes them.
_WHOLE = re.compile(
    r"PARLEY_|from (parley|wars|oaths)\b|DATABASES\['default']\['OPTIONS'] = "
    r"\{'transaction_mode': 'IMMEDIATE', 'init_command': 'PRAGMA journal_mode=WAL[^']*'}"
)


def lines(game_dir: Path) -> Iterator[str]:
    """Each as `file:number: text`."""
    for file in sorted(_files(game_dir)):
        with suppress(OSError):
            text, name = file.read_text("utf-8-sig", "replace"), file.relative_to(game_dir)
            pattern = f"{_MENTION}|{_SETTING}" if "settings" in str(name) else _MENTION
            whole = set(_whole_statements(text))
            for number, line in enumerate(text.split("\n"), 1):
                if number in whole or re.search(pattern, line):
                    yield f"{name}:{number}: {line}"


def _files(game_dir: Path) -> Iterator[Path]:
    """Code and templates, but not an environment or a clone of Parley that is kept among them."""
    for folder, inner, names in os.walk(game_dir):
        foreign = "pyvenv.cfg" in names or {"wars", "oaths"} <= set(inner)
        inner[:] = [name for name in inner if not (foreign or name.startswith("."))]
        yield from (Path(folder, name) for name in names if name.endswith((".py", ".html")))


def _whole_statements(text: str) -> Iterator[int]:
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Assign | ast.ImportFrom) and _WHOLE.match(ast.unparse(node)):
                yield from range(node.lineno, (node.end_lineno or node.lineno) + 1)

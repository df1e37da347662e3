"""The examples in docs/hosting.md. The first line of each names the file that it belongs in."""

import re
from pathlib import Path

TEXT = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
SETTINGS = "server/conf/settings.py"


def section(heading):
    pattern = rf"^#+ {re.escape(heading)}\n(.*?)(?=^##+ |\Z)"
    return re.search(pattern, TEXT, re.MULTILINE | re.DOTALL)[1]


def blocks(heading, language):
    return re.findall(rf"^```{language}\n(.*?)^```", section(heading), re.MULTILINE | re.DOTALL)


def examples(heading):
    """The Python under one heading, as (file, source)."""
    return [(source.split("\n")[0][2:], source) for source in blocks(heading, "python")]

"""axe-core's verdict on the accessibility of a page that Playwright has open."""

import tempfile
from functools import cache

from . import npm

PACKAGE = "axe-core@4.10.3"
_RUN = "within => axe.run(within ?? document, {resultTypes: ['violations']})"


@cache
def _script() -> str:
    with tempfile.TemporaryDirectory() as folder:
        return (npm.install(folder, PACKAGE) / "axe-core/axe.min.js").read_text(encoding="utf-8")


def serious(page, within: str | None = None) -> list[str]:
    """A line for each element with a serious or critical fault, as the page now stands.

    `within` is a CSS selector for the part to check.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(_script())
    return [
        f"{rule['id']} at {' '.join(map(str, node['target']))}: "
        f"{' '.join(node['failureSummary'].split())} {node['html'][:160]}"
        for rule in page.evaluate(_RUN, within)["violations"]
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]

"""axe-core's verdict on the accessibility of a page that Playwright has open."""

import tempfile
from functools import cache

from . import npm

PACKAGE = "axe-core@4.10.3"
#: The rules whose verdict can change with the colour scheme.
COLOUR_RULES = ("color-contrast", "link-in-text-block")
# A colour that is still fading would be measured halfway, so every transition is finished first.
_RUN = """([within, runOnly]) => {
  const fading = () => document.getAnimations().filter(each => each instanceof CSSTransition);
  for (let n = 0; n < 10 && fading().length; n++) fading().forEach(each => each.finish());
  return axe.run(within ?? document, {resultTypes: ["violations"], ...(runOnly && {runOnly})});
}"""


@cache
def _script() -> str:
    with tempfile.TemporaryDirectory() as folder:
        return (npm.install(folder, PACKAGE) / "axe-core/axe.min.js").read_text(encoding="utf-8")


def serious(page, within: str | None = None, rules: tuple[str, ...] | None = None) -> list[str]:
    """A line for each element with a serious or critical fault, as the page now stands.

    `within` is a CSS selector for the part to check, and `rules` are the only ones to run.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(_script())
    return [
        f"{rule['id']} at {' '.join(map(str, node['target']))}: "
        f"{' '.join(node['failureSummary'].split())} {node['html'][:160]}"
        for rule in page.evaluate(_RUN, [within, rules and list(rules)])["violations"]
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]

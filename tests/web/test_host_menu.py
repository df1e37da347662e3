"""The manual's example of a host's menu and theme, as printed, in a stock game."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.host import HostGame

from .site import PHONE

pytestmark = [pytest.mark.live, pytest.mark.own_database]

MANUAL = Path(__file__).parents[2] / "docs/web.md"


def examples():
    """Each file's text, by the name on its first line."""
    section = MANUAL.read_text(encoding="utf-8").partition("## Your menu and theme\n")[2]
    blocks = re.findall(
        r"^```django\n(.*?)^```", section.partition("\n## ")[0], re.MULTILINE | re.DOTALL
    )
    return {re.match(r"\{# (\S+) #\}", block)[1]: block for block in blocks}


def test_the_two_sites_lead_to_each_other_in_the_hosts_colours(browser):
    with HostGame(start=False) as game, browser.new_context() as context:
        assert len(examples()) == 2
        for name, text in examples().items():
            (game.dir / name).parent.mkdir(parents=True, exist_ok=True)
            (game.dir / name).write_text(text, encoding="utf-8")
        game.start()
        # Evennia's own pages ask other sites for Bootstrap.
        context.route(lambda url: not url.startswith(game.url), lambda route: route.abort())
        page = context.new_page()
        page.goto(game.url)
        for name in ("Wars", "Stories"):
            expect(page.get_by_role("link", name="Channels")).to_be_visible()
            page.get_by_role("link", name=name, exact=True).click()
            expect(page.locator("h1")).to_have_text(name)
            expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
            expect(page.locator(".button")).to_have_css("background-color", "rgb(61, 92, 92)")
            menu = page.get_by_role("navigation", name="Site").get_by_role("link")
            expect(menu).to_have_text(["Home", "Help", "Wars", "Stories", "Play", "Log in"])
            menu.first.click()
        page.goto(f"{game.url}/wars/")
        page.set_viewport_size(PHONE)
        page.emulate_media(color_scheme="dark")
        expect(page.locator("body")).to_have_css("background-color", "rgb(22, 26, 26)")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert "Traceback" not in game.log_text()

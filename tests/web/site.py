"""The test's own game, served on loopback to a browser that is watched for trouble."""

import contextlib
import threading
from urllib.parse import urlsplit

from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import ThreadedWSGIServer
from django.test.testcases import QuietWSGIRequestHandler

PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1200, "height": 900}


@contextlib.contextmanager
def served():
    """Yields the site's address."""
    with ThreadedWSGIServer(("127.0.0.1", 0), QuietWSGIRequestHandler) as server:
        server.set_app(StaticFilesHandler(WSGIHandler()))
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextlib.contextmanager
def visit(browser, url, **options):
    """Yields an open page. A console error fails the test, as does a request off loopback."""
    trouble = []

    def screen(route):
        if urlsplit(route.request.url).hostname == "127.0.0.1":
            route.continue_()
        else:
            trouble.append(f"asked for {route.request.url}")
            route.abort()

    with browser.new_context(**{"viewport": DESKTOP, **options}) as context:
        context.route("**/*", screen)
        page = context.new_page()
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("console", lambda line: line.type == "error" and trouble.append(line.text))
        page.goto(url)
        yield page
    assert trouble == []


def never_loads(route):
    """For `page.route`. The browser goes on showing the page that it has, as for a slow reply."""
    route.fulfill(status=204)

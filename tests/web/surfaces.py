"""Every public address."""

import html
import re

from django.utils.html import strip_tags

ENDINGS = ("/", "/live", ".json", ".md", ".wiki")
ENDINGS += tuple(f"{ending}?view=story" for ending in ("/", ".md", ".wiki"))
LISTS = ("/", "/wars/", "/wars.json", "/stories/", "/stories.json")


def of(plural, number=1):
    return [f"/{plural}/{number}{ending}" for ending in ENDINGS]


def answer(client, path, **headers):
    """All that a visitor gets, but for the form's token, which differs each time."""
    reply = client.get(path, headers=headers)
    content = re.sub(r'(csrfmiddlewaretoken" value=)"\w+"', r"\1", reply.content.decode())
    return reply.status_code, dict(reply.headers), content


def words(client, path):
    """What a page or an export says, on one line."""
    return " ".join(html.unescape(strip_tags(read(client, path))).split())


def read(client, path):
    response = client.get(path)
    assert response.status_code == 200, path
    return response.content.decode()

"""Using the admin as a browser would."""

import html
import re
from html.parser import HTMLParser

from django.contrib.auth.models import Group
from django.test import Client

from tests.support.state import snapshot

WAR = "/admin/parley_wars/war/"
SHEET = "/admin/parley_wars/sheet/"
LEDGER = "/admin/parley_wars/ledgerline/"
TOKEN = "/admin/parley_wars/token/"
NOTES = "/admin/parley_wars/staffnote/"
LINKS = "/admin/parley_wars/link/"
STORY = "/admin/parley_oaths/story/"
LOOKS = "/admin/parley_oaths/look/"
APPEALS = "/admin/parley_commands/appeal/"
LISTS = [WAR, SHEET, LEDGER, TOKEN, NOTES, STORY, LOOKS, APPEALS]
REASON = "By common request."


def text(response):
    """The words of a page, on one line."""
    assert response.status_code == 200
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def told(response):
    """The messages at the top of a page."""
    return [str(message) for message in response.context["messages"]]


class Form(HTMLParser):
    """The fields of a page, as they would be sent untouched."""

    def __init__(self, visitor, response):
        super().__init__()
        assert response.status_code == 200
        self.visitor, self.url, self.fields = visitor, response.request["PATH_INFO"], {}
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        ticked = attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs
        if tag == "input" and "name" in attrs and ticked:
            self.fields[attrs["name"]] = attrs.get("value", "on" if "checked" in attrs else "")
        elif tag == "select":
            self._select = attrs["name"]
        elif tag == "option" and "selected" in attrs:
            self.fields[self._select] = attrs["value"]

    def send(self, **answers):
        return self.visitor.post(self.url, {**self.fields, "reason": REASON, **answers})

    def refused(self, **answers):
        """The page that comes back, when nothing may change."""
        before = snapshot()
        page = text(self.send(**answers))
        assert snapshot() == before
        return page


class Visitor(Client):
    """An account, logged in to the website. In any group, it has staff status too."""

    def __init__(self, account, *groups):
        super().__init__(enforce_csrf_checks=True)
        self.account = account
        if groups:
            account.is_staff = True
            account.save()
            account.groups.set(Group.objects.get(name=f"Parley {name}") for name in groups)
        self.force_login(account)

    def read(self, url):
        return text(self.get(url))

    def form(self, url):
        return Form(self, self.get(url))

    def act(self, url, **answers):
        """Fill in a form that must succeed, and return the page that follows.

        It is sent twice, as by a double click, and the second must change and add nothing.
        """
        form = self.form(url)
        response = form.send(**answers)
        assert response.status_code == 302, text(response)
        before = snapshot()
        assert form.send(**answers).get("Location") == response.url
        assert snapshot() == before
        page = self.get(response.url)
        assert len(set(told(page))) == len(told(page))
        return text(page)

    def look(self, url):
        return text(self.form(url).send())

    def force(self, url, data):
        """Post without a form, as a visitor who has a valid CSRF token from some other page."""
        self.cookies["csrftoken"] = token = "t" * 32
        return self.post(url, {**data, "csrfmiddlewaretoken": token})

"""Whatever players type comes out as text, as judged by real parsers."""

import re
from html.parser import HTMLParser

import cmarkgfm
import mwparserfromhell
import pytest
from cmarkgfm.cmark import Options
from hypothesis import example, given, settings
from hypothesis import strategies as st

from parley.web import writers
from parley.web.writers import Markdown, MediaWiki
from tests.oaths.stories import Story
from tests.wars.scene import Scene

from .surfaces import LISTS, read

#: Short enough for a name or a title.
NASTY = [
    '<script>alert(1)</script><b onclick="x">\' &amp; </blockquote></nowiki>',
    "**b** _i_ `c` ~~s~~ [l](http://a.example) ![p](b) \\* ||x|| $m$",
    "[[Main Page]] {{tpl}} ''i'' ~~~~ __NOTOC__ == h == ISBN 0306406152",
    "@everyone <@123> <#4> https://a.example www.a.example a@b.example :smile:",
]
LINES = "x\n# h\n- l\n1. n\n---\n===\n    code\n> q\n\n```\n* b\n: d\n; t\n{| t\n-# s\n[r]: /u"
PIECES = [*"\\`*_[]()<>&|~#${}@:.-+=!;'\"/ \t1a\n", "www.", "http://", "RFC 1", "&lt;", "a@b.co"]


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.shape, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.shape.append((tag, *(name for name, _ in attributes)))

    def handle_data(self, data):
        self.text += data


def markdown(source):
    """As GitHub renders it, raw HTML allowed."""
    html = cmarkgfm.github_flavored_markdown_to_html(source, Options.CMARK_OPT_UNSAFE)
    return Parsed(html.replace(writers.JOINER, ""))


class Wiki:
    def __init__(self, source):
        code = mwparserfromhell.parse(source)
        plain = (mwparserfromhell.nodes.Text, mwparserfromhell.nodes.HTMLEntity)
        nodes = [node for node in code.filter() if not isinstance(node, plain)]
        self.shape = [str(getattr(node, "tag", type(node).__name__)) for node in nodes]
        self.text = code.strip_code()
        # MediaWiki acts on these, and the parser doesn't.
        assert not re.search(r"~~~|__[A-Z]+__|(ISBN|RFC|PMID) \d|^ ", source, re.MULTILINE)


def letters(text):
    return "".join(text.split())


def play_everything(cast, monkeypatch, name, prose):
    """A war and a story with `name` in every name and title, and `prose` in every text."""
    war = Scene(cast, monkeypatch)
    typed = prose.replace("\n", "%r")
    war.mira.character.key = f"M{name}"
    war.mira.do("+war/cancel")
    for player, line in [
        (war.mira, f"+war/begin Tomas = T{name}"),
        (war.tomas, "+war/accept"),
        (war.mira, f"+war/conflict = {typed}"),
        (war.mira, f"+war/conditions = {typed}"),
        *((each, "+war/agree") for each in (war.mira, war.tomas)),
        (war.mira, f"+war/conflict/add = {typed}"),
        *((each, "+war/agree") for each in (war.mira, war.tomas)),
        (war.mira, f"+war/name N{name}"),
        (war.mira, f"+token/write K{name.replace('=', '')} = {typed}"),
        (war.mira, "+token/invest 1 = 3"),
        (war.mira, "+declare 1"),
        (war.mira, "+war/spend 1"),
        (war.tomas, "+war/ok"),
        (war.mira, f"+war/lowrisk using force = {typed} Success: {name}"),
        (war.tomas, "+war/ok"),
        (war.mira, f"+war/act yourfacts = {typed}"),
        *((each, "+war/ready") for each in (war.mira, war.tomas)),
        (war.mira, f"+war/facts = offense: {name}%r{typed}"),
        *((each, "+war/continue") for each in (war.mira, war.tomas)),
        *((each, "+war/end") for each in (war.mira, war.tomas)),
    ]:
        player.do(line)
    story = Story(cast, start=False)
    story.bram.character.key = f"B{name}"
    story.bram.do(f"+oath/personal Faith = Keep {name}")
    story.ilse.do(f"+story/premise {typed}")
    story.start(Ilse="2 Fleet, 2 Faith", Bram="1 Blade")
    for player, line in [
        (story.ilse, f"+conflict/assert {typed}"),
        (story.bram, f"+conflict/object Ilse = {typed}"),
        (story.ilse, f"+bid 1 Fleet, 1 Faith = {typed}"),
        (story.bram, f"+bid 1 Blade = {typed}"),
        (story.ilse, f"+conflict/conclude {typed}"),
        (story.bram, "+oath/rewrite Keep = Lose"),
        (story.bram, f"+story/post {name}"),
        (story.ilse, "+story/end"),
        (story.bram, f"+story/epilogue {typed}"),
        (war.mira, f"+story/new S{name.replace('=', '')} = first"),
    ]:
        player.do(line)


@pytest.mark.parametrize("nasty", NASTY)
@pytest.mark.slow
def test_every_field_is_text_on_every_surface(cast, monkeypatch, client, webhook, nasty):
    """The same games with harmless words must have the very same markup."""
    parsers = {"/": Parsed, ".md": markdown, ".wiki": Wiki}

    def look(name, prose):
        cast.reset()
        play_everything(cast, monkeypatch, name, prose)
        assert client.get("/wars/2.json").json()["phase"] == "ended"
        assert client.get("/stories/1.json").json()["players"][1]["oaths"][0]["earlier"]
        assert client.get("/wars/2.json").json()["sides"][0]["title"] == f"N{name}"
        assert client.get("/stories/1.json").json()["premise"] == prose
        games = ("/wars/2", "/stories/1", "/stories/2")
        views = [*((game, "moves") for game in games), *((game, "story") for game in games[:2])]
        seen = {
            (game, end, view): parse(read(client, f"{game}{end}?view={view}"))
            for game, view in views
            for end, parse in parsers.items()
        }
        return seen | {path: Parsed(read(client, path)) for path in LISTS if path.endswith("/")}

    harmless = look("plain", "plain\n" + re.sub(r"(?m)^.+", "plain", LINES))
    webhook.heard()
    for path, parsed in look(nasty, f"{nasty}\n{LINES}").items():
        assert parsed.shape == harmless[path].shape, path
        assert letters(nasty) in letters(parsed.text), path

    posted = webhook.heard()
    assert nasty in re.sub(r"\\(.)", r"\1", posted).replace(writers.JOINER, "")
    for line in posted.split("\n"):
        ours = re.fullmatch(r"\*\*(.*)\*\*|> (.*)|(.*)", line)
        assert_plain_in_discord(ours[ours.lastindex])


def assert_plain_in_discord(line):
    bare = re.sub(r"\\[^0-9A-Za-z\s]", "%", line)
    assert not re.search(r"[\\*_~`|<>\[\]#]|:\S|\.[A-Za-z]|^\s*(-|\d+\. )", bare), line
    assert not re.search(f"@(?!{writers.JOINER})", line), line


def written(writer, text):
    out = writer()
    out.heading(2, text)
    out.paragraph(text, lead=f"x{text}")
    out.paragraph(text)
    out.aside(f"x{text}x")
    out.bullets([("", text), (text, text)])
    out.table([text, text], [[text, text]])
    out.quote(text)
    return out.text()


@settings(derandomize=True, database=None, max_examples=150, deadline=None)
@example("@.")
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).filter(str.strip))
def test_any_text_stays_text_in_every_kind_of_block(text):
    plain = re.sub(r"\S", "a", text)
    for writer, parse in ((Markdown, markdown), (MediaWiki, Wiki)):
        parsed = parse(written(writer, text))
        assert parsed.shape == parse(written(writer, plain)).shape
        assert letters(parsed.text).count(letters(text)) >= 9
    for line in text.split("\n"):
        assert_plain_in_discord(writers.discord(line))


def test_ordinary_prose_is_left_as_it_is():
    prose = "Gérard's men, 3 of them (well-armed), wait: at 50% losses, stop. “李小龍” won 4 to 2."
    assert {escape(prose) for escape in (writers.markdown, writers.mediawiki)} == {prose}


def test_a_search_is_shown_as_text(client):
    page = Parsed(client.get("/wars/", {"q": '"><script>x</script>'}).content.decode())
    assert page.shape == Parsed(read(client, "/wars/?q=plain")).shape


def test_each_paragraph_of_an_export_takes_its_own_direction(war, client):
    hebrew = "אני מחזיקה את Saltford עד הבוקר!"
    war.to("opening").mira.do(f"+war/pose {hebrew}")
    war.tomas.do(f"+war/pose She says it again.%r{hebrew}")
    isolated = f"\u2067{hebrew}\u2069"
    assert f"> She says it again.  \n> {isolated}" in read(client, "/wars/1.md")
    wiki = read(client, "/wars/1.wiki")
    assert f'<blockquote dir="rtl">{isolated}</blockquote>' in wiki
    assert f"<blockquote>She says it again.<br />{isolated}</blockquote>" in wiki

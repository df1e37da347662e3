"""Hiding by origin: what it spares, who may see what, and playing on afterwards."""

import re

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext

from oaths.models import Entry as StoryEntry
from parley.core.storage.texts import HIDDEN
from tests.admin.desk import STORY, TOKEN, WAR, Visitor
from tests.oaths.stories import Story
from tests.support.texts import drafted, signed
from tests.wars.scene import flat, refused, steps
from tests.web.surfaces import read
from wars.models import Entry, Stake, Turn


@pytest.fixture
def vera(cast):
    return cast("Vera", staff=True)


def found(staff, words, command="+waradmin"):
    return re.findall(r"\[Entry (\d+)]", staff.do(f"{command}/texts 1 {words}"))


def hide(staff, words, command="+waradmin", at=0):
    """Returns a function that undoes it."""
    entry = found(staff, words, command)[at]
    reply = flat(staff.do(f"{command}/hide 1 {entry} = Abuse."))
    assert "hides a" in reply

    def undo():
        return flat(staff.do(f"{command}/unhide 1 {entry} = Not abuse."))

    undo.reply = reply
    return undo


def test_an_equal_text_elsewhere_is_left_alone(war, vera):
    war.to("opening").oren.do("+war/chat Nobody dies.")
    assert "a text by Oren." in hide(vera, "Nobody dies", at=-1).reply
    assert signed("conditions") == "Nobody dies."
    war.to("spending").oren.do("+war/act yourfacts = Same.")
    war.sela.do("+war/act yourfacts = Same.")
    hide(vera, "Same", at=1)
    assert [stake.statement for stake in Stake.objects.order_by("pk")] == ["Same.", HIDDEN]


def test_a_hidden_draft_is_in_no_later_diff_and_comes_back_where_it_was_kept(war, vera):
    war.to("drafting").mira.do("+war/conflict = RUDE one.%r%rRUDE two.")
    war.tomas.do("+war/conflict/add = CRUDE.")
    first, second = hide(vera, "RUDE one"), hide(vera, "CRUDE")
    assert "RUDE" not in war.mira.do("+war/conflict/add = Fair.") + war.tomas.heard()
    war.mira.do("+war/conditions = None.")
    war.both("+war/agree")
    assert signed("conflict") == f"{HIDDEN}\nFair."
    first()
    assert signed("conflict") == f"RUDE one.\n\nRUDE two.\n{HIDDEN}\nFair."
    second()
    assert drafted("conflict") == "RUDE one.\n\nRUDE two.\nCRUDE.\nFair."
    assert "is not hidden" in second()


def test_hidden_words_that_are_typed_again_are_a_new_text(war, vera):
    lines = "+war/conflict = RUDE.", "+sheet/gift Luck = CRUDE.", "+declare Luck"
    for _ in range(2):
        for line in lines:
            war.to("drafting").mira.do(line)
        assert war.audit() == []
        hide(vera, "CRUDE")
        war.mira.do("+declare Luck")
        last = hide(vera, "RUDE")
        assert "RUDE" not in "".join(map(war.mira.do, ("+war/contract", "+war/log", "+sheet")))
    last()
    assert drafted("conflict") == "RUDE."


def test_a_hidden_fact_still_counts_and_is_signed_hidden(war, vera, client):
    war.to("spending").sela.do("+war/act theirfacts = She digs in.")
    war.to("facts").mira.do("+war/inflict Sela = RUDE.%r%rRUDER.")
    undo = hide(vera, "RUDE")
    war.tomas.do("+war/addfact It rains.")
    war.both("+war/continue")
    assert HIDDEN in war.sela.do("+consequences")
    assert "RUDE" not in read(client, "/wars/1.json")
    undo()
    assert "RUDE.\n\n    RUDER." in war.sela.do("+consequences")


def test_a_members_fact_is_hidden_as_theirs(war, vera, client):
    war.to("facts").oren.do("+war/addfact RUDE.")
    undo = hide(vera, "RUDE")
    assert "a text by Oren." in undo.reply
    assert "RUDE" not in war.tomas.do("+war") + war.both("+war/continue")
    assert "RUDE" not in read(client, "/wars/1/")
    undo()
    assert "RUDE." in read(client, "/wars/1/")


@pytest.mark.parametrize("left_open", [False, True])
def test_a_disputed_fact_is_hidden_wherever_the_record_keeps_it(war, vera, client, left_open):
    war.to("facts").tomas.do("+war/addfact RUDE.")
    for colour in ("Rain.", "Hail.", "Snow."):
        war.tomas.do(f"+war/facts/add = {colour}")
        war.tomas.do("+war/continue")
    war.mira.do("+war/concede/confirm" if left_open else "+war/press")
    assert client.get("/wars/1.json").json()["turns"][0]["facts_disputed"]
    desk = Visitor(vera.account, "staff")

    def showing():
        pages = [read(client, f"/wars/1{end}") for end in ("/?view=moves", ".json", ".md")]
        pages += [war.oren.do("+war/log/1"), desk.read(f"{WAR}1/change/")]
        return {"RUDE" in page for page in pages}

    assert showing() == {True}
    undo = hide(vera, "RUDE")
    assert "a text by Tomas." in undo.reply
    assert showing() == {False}
    undo()
    assert showing() == {True}


def test_a_denied_attack_is_hidden_though_its_author_keeps_a_draft(war, vera, client):
    for statement in ("Go.", "Go on.", "RUDE."):
        war.to("opening").mira.do(f"+war/lowrisk using force = {statement}")
        war.tomas.do("+war/deny")
    assert "a text by Mira." in hide(vera, "RUDE").reply
    assert "RUDE." in war.mira.do("+war/draft")
    shown = [war.tomas.do(line) for line in ("+war", "+war/draft", "+war/press", "+war/log")]
    shown += [read(client, f"/wars/1{end}") for end in ("/", ".json", ".md")]
    assert war.phase == "spending"
    assert "RUDE" not in "".join(shown)


def test_hiding_a_quotation_hides_what_it_quotes(war, vera):
    entry = Entry.objects.filter(game=war.to("opening").number, kind="contract").first()
    vera.do(f"+waradmin/hide 1 {entry.pk} = Abuse.")
    assert (signed("conflict"), signed("conditions")) == (HIDDEN, "Nobody dies.")
    assert "hidden already" in flat(vera.do(f"+waradmin/hide 1 {entry.pk} = Abuse."))


def test_a_hidden_name_can_be_typed_and_stays_hidden_in_later_moves(war, vera, client):
    war.mira.do("+sheet/item Rude Blade = Sharp.")
    war.to("opening").mira.do("+war/lowrisk force and rude = Go.")
    war.tomas.do("+war/deny")
    item, _ = hide(vera, "Rude Blade"), hide(vera, "Mira")
    assert "and Item A (+1)" in flat(war.mira.do("+war/lowrisk force and item a = Go."))
    war.tomas.do("+war/ok Player A")
    assert "Player A rows." in war.mira.do("+war/act yourfacts = :rows.")
    war.to("facts").tomas.do("+war/addfact It rains.")
    war.both("+war/continue")
    assert not re.search("Mira|Rude", read(client, "/wars/1/") + read(client, "/wars/1.json"))
    item()
    assert Turn.objects.first().item == "Rude Blade"


def test_a_title_made_of_names_follows_them(cast, vera, client):
    cast("Mira").do(f"+war/begin {cast('Rude').name}")
    undo = hide(vera, "Rude")
    assert "Mira against Player A" in vera.do("+war/view 1")
    undo()
    assert "Mira against Rude" in vera.do("+war/view 1")


def test_an_aspect_and_a_character_of_one_name_are_hidden_apart(cast, vera):
    story = Story(cast, start=False)
    story.ilse.do("+oath/personal Bram = I will keep him.")
    story.start()
    story.bids("2 Bram", "none")
    listed = flat(vera.do("+storyadmin/texts 1 Bram"))
    entry = re.search(r"Entry (\d+)] The name of an Aspect, by Ilse: Bram", listed)[1]
    vera.do(f"+storyadmin/hide 1 {entry} = Abuse.")
    story.ilse.do("+conflict/conclude Done.")
    assert "Ilse hands Bram 2 Aspect A." in flat(story.cato.do("+story/log"))
    story.open(story.cato, story.bram)
    assert "Your bid: 1 Aspect A." in story.bram.do("+bid 1 aspect a")


def test_a_hidden_oath_offers_its_other_wordings_and_is_sworn_again(cast, vera):
    story = Story(cast, Ilse="4 Fleet, 2 Faith", Bram="4 Faith")
    story.win("1 Fleet, 1 Faith")
    story.bram.do("+oath/rewrite fathers = sons")
    undo = hide(vera, "the sons", "+storyadmin")
    assert "still shown: [Entry" in undo.reply
    assert "faith of the fathers" in undo.reply
    assert "+oath/swear Faith = ..." in steps(story.bram.heard())
    story.win("1 Coin, 1 Faith", story.cato, story.bram)
    assert "Swear it again first" in flat(story.bram.do("+oath/rewrite staff = mob"))
    assert "mark of a hidden text" in flat(story.bram.do(f"+oath/swear Faith = {HIDDEN}"))
    assert "with a hidden Oath" in flat(story.bram.do("+oath/swear Blade = Mine."))
    story.bram.do("+oath/personal Faith = I will pray.")
    assert "are dealt" in story.bram.do("+oath/swear Faith = Again.")
    story.bram.do("+oath/rewrite pray = fast")
    undo()
    oath = story.oath("Faith")
    ends = [text.split()[-1] for text in (*(each.text for each in oath.earlier), oath.text)]
    assert ends == ["fathers.", "sons.", "pray.", "fast."]


def test_an_oath_hidden_before_the_deal_holds_it_up(cast, vera):
    story = Story(cast, start=False)
    hide(vera, "No tyrant", "+storyadmin")
    assert "Bram must finish swearing" in story.ilse.do("+story/start")
    story.bram.do("+oath/targeted Blade at Cato = He will fall.")
    story.start()


def test_what_only_its_author_has_seen_is_never_listed_or_hidden(war, cast, vera):
    war.to("drafting").mira.do("+war/team Unseen.")
    war.to("facts").tomas.do("+war/highrisk using wits = Unseen.")
    story = Story(cast)
    story.open()
    story.ilse.do("+bid 1 Fleet = Unseen.")
    assert found(vera, "Unseen") + found(vera, "Unseen", "+storyadmin") == []
    alone = Entry.objects.get(kind="team").pk
    assert "has no entry" in flat(vera.do(f"+waradmin/hide 1 {alone} = Abuse."))


def test_a_question_about_a_purse_needs_a_logged_look(cast, clock, vera):
    story = Story(cast)
    story.bram.do("+purse/ask Ilse = First?")
    asked = StoryEntry.objects.get(kind="asked").pk
    assert found(vera, "First", "+storyadmin") == []
    assert "has no entry" in flat(vera.do(f"+storyadmin/hide 1 {asked} = Abuse."))
    vera.account.user_permissions.add(Permission.objects.get(codename="view_secrets"))
    vera.do("+storyadmin/secrets 1 = A complaint.")
    clock.advance(minutes=1)
    story.bram.do("+purse/ask Ilse = Second?")
    assert found(vera, "?", "+storyadmin") == [str(asked)]
    assert found(cast("Ward", staff=True), "?", "+storyadmin") == []
    assert "First?" in Visitor(vera.account, "staff").read(f"{STORY}1/change/")


def test_staff_who_play_get_the_signed_contract_and_not_the_drafts(war):
    war.to("drafting").mira.do("+war/conflict = Unsigned.")
    war.to("opening").oren.account.permissions.add("Admin")
    assert found(war.oren, "Unsigned") == []
    hide(war.oren, "the tolls")
    assert signed("conflict") == HIDDEN


def test_the_desk_hides_and_restores_a_name_though_play_goes_on(war, vera):
    desk = Visitor(vera.account, "staff")
    response = desk.get(f"{WAR}{war.to('opening').number}/hide/")
    name = re.search(r'value="(-\d+)">The name of a character: Oren', response.text)[1]
    form = desk.form(f"{WAR}1/hide/")
    war.to("spending")
    assert form.send(entry_id=name).status_code == 302
    assert "Oren" not in desk.read(f"{WAR}1/change/")
    hidden = re.search(r'value="(-\d+)"', desk.get(f"{WAR}1/unhide/").text)[1]
    assert "Oren joins" in desk.act(f"{WAR}1/unhide/", entry_id=hidden)


def test_a_pose_does_not_clear_a_form_at_the_desk(war, vera):
    form = Visitor(vera.account, "staff").form(f"{WAR}{war.to('opening').number}/end/")
    war.oren.do("+war/pose Stalling.")
    assert form.send().status_code == 302


def test_the_desk_hides_a_token_that_is_in_no_war(cast, vera):
    mira, tomas, desk = cast("Mira"), cast("Tomas"), Visitor(vera.account, "staff")
    mira.do("+token/write RUDE = RUDER.")
    mira.do("+token/give 1 = Tomas")
    desk.act(f"{TOKEN}1/hide/")
    assert "RUDE" not in tomas.do("+token 1") + tomas.do("+token")
    desk.act(f"{TOKEN}1/unhide/")
    assert "RUDER." in tomas.do("+token 1")


def test_a_hidden_text_cannot_be_mended(war, vera):
    war.to("spending").oren.do("+war/act yourfacts = RUDE.")
    hide(vera, "RUDE")
    assert "is not in your latest" in refused(war.oren, "+war/fix Hidden = Shown")


def test_staff_are_shown_the_words_of_what_they_may_bring_back(war, vera):
    for word in ("RUDE", "CRUDE", "LEWD"):
        war.to("opening").oren.do(f"+war/pose {word}.")
        hide(vera, f"{word}.", at=-1)
    hide(vera, "Oren")
    desk = Visitor(vera.account, "staff")
    for listed in (desk.read(f"{WAR}1/unhide/"), vera.do("+waradmin/texts 1 hidden")):
        assert re.search("(?s)LEWD.*CRUDE.*RUDE|RUDE.*CRUDE.*LEWD", listed)
        assert "hidden: Oren" in listed
    assert not re.search(
        "RUDE|LEWD|Oren", vera.do("+waradmin/texts 1") + desk.read(f"{WAR}1/hide/")
    )


@pytest.mark.parametrize("online", [True, False])
def test_a_tokens_holder_is_told_when_its_words_are_hidden(war, cast, vera, online):
    holder = cast("Zed")
    war.to("opening").mira.do("+token/write RUDE = CRUDE.")
    war.mira.do("+declare 1")
    war.mira.do("+token/give 1 = Zed")
    desk = Visitor(vera.account, "staff")
    for deed, told in (
        (lambda: hide(vera, "CRUDE"), "Vera (staff) hides words of your token 1."),
        (lambda: desk.act(f"{TOKEN}1/hide/"), "Vera (staff) hides words of your token 1."),
        (lambda: desk.act(f"{TOKEN}1/unhide/"), "Vera (staff) restores words of your token 1."),
    ):
        holder.heard() if online else holder.logout()
        deed()
        assert told in flat(holder.heard() if online else holder.login())
    assert "CRUDE." in holder.do("+token 1")


def test_a_token_hidden_at_the_desk_leaves_the_kept_page_of_a_war(war, vera, client):
    war.to("opening").mira.do("+token/write RUDE = CRUDE.")
    war.mira.do("+declare 1")
    assert "CRUDE" in read(client, "/wars/1/")
    Visitor(vera.account, "staff").act(f"{TOKEN}1/hide/")
    assert "RUDE" not in read(client, "/wars/1/")


def test_deleting_one_hidden_line_leaves_the_others_to_be_brought_back(war, vera):
    for line in ("RUDE.", "Fair.", "CRUDE."):
        war.to("drafting").mira.do(f"+war/conflict/add = {line}")
    second, first = hide(vera, "CRUDE"), hide(vera, "RUDE")
    war.tomas.do(f"+war/conflict = Fair.%r{HIDDEN}")
    first(), second()
    assert drafted("conflict") == "Fair.\nCRUDE."


@pytest.mark.parametrize(("struck", "left"), [(1, "CRUDE."), (2, "RUDE.")])
def test_striking_one_of_two_hidden_facts_keeps_the_other(war, vera, struck, left):
    war.to("spending").oren.do("+war/act yourfacts = He rows.")
    war.to("facts").mira.do("+war/addfact RUDE.")
    war.mira.do("+war/addfact CRUDE.")
    second, first = hide(vera, "CRUDE"), hide(vera, "RUDE")
    war.tomas.do(f"+war/strike {struck}")
    first(), second()
    assert drafted("facts") == f"offense: {left}"


def test_hiding_restoring_and_mending_cost_the_same_in_a_longer_record(war, vera):
    def costs():
        war.oren.do("+war/pose RUDE.")
        ids = found(vera, "RUDE")[-1], found(vera, "Oren")[0]
        lines = [(war.oren, "+war/fix RUDE = CRUDE")]
        lines += [(vera, f"+waradmin/{v} 1 {n} = Why.") for n in ids for v in ("hide", "unhide")]
        return [rows_and_statements(player, line) for player, line in lines]

    war.to("spending").oren.do("+war/act yourfacts = :rows.")
    early = costs()
    for _ in range(3):
        war.oren.do("+war/pose :waits.")
        war.sela.do("+war/chat So.")
    assert costs() == early


def rows_and_statements(player, line):
    """How many journal entries and texts the line reads or writes, and in how many statements."""
    with CaptureQueriesContext(connection) as sent:
        assert re.search("edits|hides|restores", player.do(line))
    selects = [query["sql"] for query in sent if query["sql"].startswith("SELECT")]
    with connection.cursor() as cursor:
        rows = 0
        for select in filter(
            re.compile(r'FROM "parley_wars_(entry|text)" (WHERE|LEFT)').search, selects
        ):
            cursor.execute(select.partition(" FOR ")[0])
            rows += len(cursor.fetchall())
    return rows, len(sent)

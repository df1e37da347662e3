"""Terms, private games and disputes at the desk."""

from tests.wars.scene import flat
from tests.web import showcase

from .desk import STORY, WAR


def press_facts(war):
    """Tomas signs three wordings that Mira won't have."""
    for wording in ("Rain.", "Hail.", "Snow."):
        war.tomas.do(f"+war/facts = {wording}")
        war.tomas.do("+war/continue")
    assert "presses the facts" in flat(war.mira.do("+war/press"))


def test_pressed_facts_stay_in_the_queue_until_staff_answer(war, staff, cast):
    vera = cast("Ward", staff=True)
    press_facts(war.to("facts"))
    war.to("spending")
    assert "Facts disputed" in staff.read("/admin/").partition("The Salt Road")[2]
    assert "The Salt Road" in staff.read(f"{WAR}?state=queued")
    assert "facts disputed" in flat(vera.do("+waradmin")).lower()
    page = staff.read(f"{WAR}1/change/")
    assert "The facts of turn 1 go to staff" in page
    assert "Snow." in page
    staff.act(f"{WAR}1/answer/", reason="Let it snow.")
    assert "Let it snow." in war.mira.heard()
    assert "The Salt Road" not in staff.read(f"{WAR}?state=queued")
    war.oren.do("+war/appeal = Another matter.")
    assert "Facts disputed" not in staff.read("/admin/")


def test_a_war_joins_the_queue_at_its_third_denial(war, staff):
    showcase.play(war, showcase.TERMS)
    for _ in range(3):
        assert "The Salt Road" not in staff.read("/admin/")
        showcase.play(war, showcase.DENIAL)
    assert "Declarations denied" in staff.read("/admin/").partition("The Salt Road")[2]
    assert "The Salt Road" in staff.read(f"{WAR}?state=queued")


def test_a_wars_page_has_its_terms_titles_chests_presses_and_stand_in(war, staff, clock):
    showcase.play(war, showcase.TERMS)
    clock.advance(hours=1)
    showcase.play(war, showcase.PRESSED)
    press_facts(war)
    showcase.play(war, "Tomas: +war/lowrisk using force = He comes back.")
    clock.advance(days=4)
    war.oren.do("+war/claim")
    summary, _, rest = staff.read(f"{WAR}1/change/").partition("Sheets:")
    for said in ("Turn 2 of 2", "The war ends after 2 turns.", "of Ebb 2 9 Oren (stand-in)"):
        assert said in summary
    assert "Roll pressed by Mira" in rest
    assert "Facts pressed by Mira" in rest


def test_a_storys_page_marks_its_host(story, staff):
    assert "Ilse (host)" in staff.read(f"{STORY}1/change/")


def test_staff_read_and_filter_private_games(war, staff):
    war.under("readers=members, sides=invited")
    war.oren.do("+story/new The Regency = second, readers=members")
    war.oren.do("+story/premise The <b>king</b> is dead.")
    for desk, title in ((WAR, "The Salt Road"), (STORY, "The Regency")):
        assert title in staff.read(f"{desk}?private__exact=1")
        assert title not in staff.read(f"{desk}?private__exact=0")
        assert "Only its members and staff can read" in staff.read(f"{desk}1/change/")
    assert "PremiseThe <b>king</b> is dead." in staff.read(f"{STORY}1/change/")

"""The terms of a war."""

import re

import pytest

from wars.models import Side

from .scene import flat, offered, refused, steps

STANDARD = {
    "turns": 4,
    "chest": 10,
    "tokens": 2,
    "dice": "close",
    "consequences": 2,
    "sides": "invited",
    "readers": "public",
}


@pytest.fixture
def draft(war):
    """The challenge is accepted, and nobody has touched the terms."""
    war.tomas.do("+war/accept Mira")
    return war


def test_following_the_prompts_begins_a_war_under_the_standard_terms(draft):
    for player in (draft.mira, draft.mira, draft.tomas):
        player.do(steps(player.do("+war"))[0].replace("...", "The tolls."))
    assert (draft.phase, draft.row.terms) == ("opening", STANDARD)
    assert "Turn 1 of 4" in draft.mira.do("+war")


def terms_shown(player):
    """The lines of the contract that give its terms."""
    return re.search(r"Standard:.*?(?=\n\n)", player.do("+war/contract"), re.DOTALL)[0].splitlines()


def test_the_standard_terms_take_two_lines_and_a_departure_is_shown_in_full(draft):
    standard = terms_shown(draft.mira)
    assert len(standard) <= 2
    assert flat(" ".join(standard)).endswith("Anyone may read the record.")
    draft.tomas.do("+war/terms turns=40, chest=none")
    shown = flat(" ".join(terms_shown(draft.mira)))
    assert shown.endswith("ends after 40 turns. A side may spend all the Focus that it has.")


def test_the_standard_terms_come_before_signing_a_rivals_departure(draft):
    draft.mira.do("+war/conflict = Tolls.")
    draft.tomas.do("+war/terms pace=1 hour")
    assert steps(draft.tomas.do("+war"))[0].startswith("+war/agree #")
    restore, sign, *_ = steps(draft.mira.do("+war"))
    assert (restore, sign[:12]) == ("+war/terms standard", "+war/agree #")
    draft.mira.do(restore)
    assert draft.row.drafted_terms == STANDARD
    assert steps(draft.mira.do("+war"))[0].startswith("+war/agree #")


@pytest.mark.parametrize("terms", ["standard", "none"])
def test_a_whole_set_of_terms_never_changes_who_may_read(draft, terms):
    draft.mira.do("+war/terms readers=members")
    draft.tomas.do(f"+war/terms {terms}")
    assert draft.row.drafted_terms["readers"] == "members"


def test_keeping_it_private_comes_before_signing_what_the_rival_made_public(draft):
    draft.mira.do("+war/conflict = Tolls.")
    draft.mira.do("+war/terms readers=members")
    draft.tomas.do("+war/terms readers=public")
    assert steps(draft.mira.do("+war"))[0] == "+war/terms readers=members"


def test_none_gives_the_open_ended_game(war):
    assert war.under("none").row.terms == {"readers": "public"}


def test_a_game_may_redefine_the_standard(war, settings):
    settings.PARLEY_WAR_TERMS = {"turns": 6, "pace": "2 days"}
    assert war.under("standard").row.terms == {"turns": 6, "pace": 172_800, "readers": "public"}


@pytest.mark.parametrize(
    ("typed", "changed"),
    [
        ("turns=6, pace=2 days", {"turns": 6, "pace": 172_800}),
        ("= Turns = 6; PACE: 36h.", {"turns": 6, "pace": 129_600}),
        ("6 turns and chest 1,000", {"turns": 6, "chest": 1000}),
        ("chest=none dice=classic", {"chest": None, "dice": "classic"}),
        ("cons=0, sides=open", {"consequences": 0, "sides": "open"}),
        ("chest=18/10, tokens=0", {"chest": [18, 10], "tokens": 0}),
        ("none", dict.fromkeys(STANDARD) | {"readers": "public"}),
    ],
)
def test_only_the_terms_named_change(war, typed, changed):
    war.to("drafting").mira.do("+war/terms standard")
    war.tomas.do(f"+war/terms {typed}")
    assert war.row.drafted_terms == {k: v for k, v in (STANDARD | changed).items() if v is not None}


@pytest.mark.parametrize(
    ("typed", "allowed"),
    [
        ("turns=3", "an even number from 2 to 40"),
        ("turns=6, chest=0", "from 1 to 1,000"),
        ("dice=loaded", "classic or close"),
        ("consequences=9", "from 0 to 8"),
        ("pace=15 days", "from 1 hour to 14 days"),
        ("pace=2", "from 1 hour to 14 days"),
        ("sides=", "open or invited"),
        ("readers=friends", "public or members"),
        ("length=4", "turns, chest, tokens, dice"),
        ("chest=18/10/2", "from 1 to 1,000"),
    ],
)
def test_an_unreadable_term_is_refused_with_its_values(war, typed, allowed):
    assert allowed in refused(war.to("drafting").mira, f"+war/terms {typed}")


def test_a_change_voids_agreement_and_later_is_an_amendment(war):
    war.to("drafting").mira.do("+war/conflict = Tolls.")
    assert "lacks its conditions" in refused(war.mira, "+war/agree")
    war.mira.do("+war/terms turns=2")
    war.mira.do("+war/agree")
    assert "voids Mira's agreement" in flat(war.tomas.do("+war/terms turns=4"))
    war.both("+war/agree")
    war.tomas.do("+war/terms turns=6")
    war.tomas.do("+war/agree")
    assert war.row.terms["turns"] == 4
    war.mira.do("+war/agree")
    assert war.row.terms["turns"] == 6


def test_the_war_ends_itself_when_the_last_facts_close(war):
    war.under("turns=2").to("facts").to("opening").to("facts")
    assert "That was the last turn. The war ends in a draw" in flat(war.both("+war/continue"))
    assert war.row.ending == "length"


@pytest.mark.parametrize("typed", ["chest=11/10", "tokens=3", "turns=none", "pace=4 days"])
def test_an_amendment_may_raise_a_limit_or_lengthen_the_pace(war, typed):
    war.under("standard").mira.do(f"+war/terms {typed}")
    assert "The contract is amended" in war.both("+war/agree")
    assert war.row.terms != STANDARD


@pytest.mark.parametrize(
    ("terms", "typed", "cause"),
    [
        ("standard", "turns=2", "lowers turns"),
        ("standard", "chest=18/9", "lowers chest"),
        ("standard", "tokens=1", "lowers tokens"),
        ("standard", "consequences=0", "lowers consequences"),
        ("standard", "pace=2 days", "lowers pace"),
        ("pace=4 days", "pace=none", "lowers pace"),
        ("none", "turns=40", "lowers turns"),
        ("standard", "dice=classic", "can't change the dice"),
        ("standard", "readers=members", "can't change who may read"),
        ("readers=members", "readers=public", "can't change who may read"),
    ],
)
def test_what_no_amendment_may_do(war, terms, typed, cause):
    assert cause in refused(war.under(terms).mira, f"+war/terms {typed}")


def test_the_challenger_may_have_the_larger_chest(war):
    assert "Moves left: Mira 18, Tomas 10" in war.under("chest=18/10").sela.do("+war")


def test_two_allies_bring_a_move_each_even_to_an_empty_chest(war):
    vey, wren = war.under("chest=1").cast("Vey"), war.cast("Wren")
    for ally in (vey, wren):
        ally.do("+war/join 1 with Mira")
    war.dice.load([(2, 6)] * 4)
    war.to("spending").mira.do("+war/act yourfacts = One.")
    assert "chest is empty" in refused(war.mira, "+war/act yourfacts = Two.")
    assert not [step for step in steps(war.mira.do("+war")) if "act" in step]
    assert "moves a counter" in war.oren.do("+war/act yourfacts = Two.")
    assert "chest is empty" in refused(war.oren, "+war/act yourfacts = Three.")
    assert "moves a counter" in vey.do("+war/act yourfacts = Three.")
    assert "chest is empty" in refused(wren, "+war/act yourfacts = Four.")
    assert "Moves left: Mira 0, Tomas 1" in war.sela.do("+war")


def test_nobody_who_has_been_captain_is_an_ally(war):
    founder = war.under("chest=1").mira
    founder.do("+war/captain Oren")
    war.mira = war.oren
    war.to("spending").oren.do("+war/act yourfacts = One.")
    assert "chest is empty" in refused(founder, "+war/act yourscore = Two.")


def test_consequences_are_limited_for_each_character(war):
    war.under("consequences=1").dice.load([(18, 6)] * 4)
    war.to("spending").tomas.do("+war/act yourfacts = He holds.")
    war.to("facts").mira.do("+war/inflict Tomas = Lamed.")
    assert "allow 1 consequence" in refused(war.mira, "+war/inflict Tomas = Blinded.")
    war.tomas.do("+war/nullify 1 = He had a remount.")
    war.mira.do("+war/inflict Tomas = Blinded.")
    assert "Blinded" in war.to("opening").tomas.do("+consequences")


def no_roll(attempt, random):
    raise AssertionError("Nothing is rolled here.")


def test_close_dice_are_left_out_where_a_host_rolls(war, settings):
    settings.PARLEY_RESOLVER = f"{__name__}.no_roll"
    assert "roll of its own" in refused(war.to("drafting").mira, "+war/terms dice=close")
    assert "dice" not in war.under("standard").row.terms


def test_a_captain_names_their_side(war):
    war.to("opening").mira.do("+war/name The Defenders of Kolvir")
    assert "Mira is captain of The Defenders of Kolvir" in war.sela.do("+war")
    assert "Only a captain" in refused(war.oren, "+war/name Fools")
    assert "120" in refused(war.mira, f"+war/name {'x' * 121}")
    war.mira.do("+war/name none")
    sides = Side.objects.order_by("index")
    assert [(side.name, side.title) for side in sides] == [("Mira", ""), ("Tomas", "")]


def test_publishing_needs_everyone_who_wrote(war):
    war.under("readers=members").mira.do("+war/invite Oren")
    war.oren.do(f"+war/join {war.number} with Mira")
    war.to("spending").oren.do("+war/act yourfacts = A secret deed.")
    war.mira.do("+war/dismiss Oren")
    war.mira.do("+war/publish")
    war.oren.heard()
    assert "stays private without the consent of Oren" in flat(war.tomas.do("+war/publish"))
    assert "no war" in refused(war.sela, f"+war/view {war.number}")
    war.oren.do(steps(war.oren.heard())[0])
    assert "A secret deed" in war.sela.do(f"+war/log/{war.number}")


def test_an_ended_war_can_be_published(war):
    war.under("readers=members").both("+war/end")
    war.mira.do("+war/publish")
    assert war.row.private
    assert f"+war/publish/{war.number}" in offered(war.tomas.heard())
    war.tomas.do("+war/publish")
    assert not war.row.private


def test_a_private_war_never_says_that_anyone_may_join(war):
    war.under("sides=open, readers=members")
    for line in ("+war/terms", "+war/contract"):
        shown = flat(war.mira.do(line))
        assert "Anyone may join" not in shown
        assert "for as long as it is private" in shown

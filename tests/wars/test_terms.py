"""The terms of a war."""

import pytest

from wars.models import Side

from .scene import flat, refused, steps

STANDARD = {
    "turns": 4,
    "chest": 10,
    "dice": "close",
    "consequences": 2,
    "sides": "invited",
    "readers": "public",
}


def test_following_the_prompts_begins_a_war_under_the_standard_terms(war):
    war.to("drafting")
    for player in (war.mira, war.mira, war.mira, war.tomas):
        player.do(steps(player.do("+war"))[0].replace("...", "The tolls."))
    assert (war.phase, war.row.terms) == ("opening", STANDARD)
    assert "Turn 1 of 4" in war.mira.do("+war")


def test_a_war_has_no_terms_unless_they_are_set(war):
    assert war.to("opening").row.terms == {}


def test_a_game_may_redefine_the_standard(war, settings):
    settings.PARLEY_WAR_TERMS = {"turns": 6, "pace": "2 days"}
    assert war.under("standard").row.terms == {"turns": 6, "pace": 172_800}


@pytest.mark.parametrize(
    ("typed", "changed"),
    [
        ("turns=6, pace=2 days", {"turns": 6, "pace": 172_800}),
        ("= Turns = 6; PACE: 36h.", {"turns": 6, "pace": 129_600}),
        ("6 turns and chest 1,000", {"turns": 6, "chest": 1000}),
        ("chest=none dice=classic", {"chest": None, "dice": "classic"}),
        ("cons=0, sides=open", {"consequences": 0, "sides": "open"}),
        ("none", dict.fromkeys(STANDARD)),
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
        ("length=4", "turns, chest, dice"),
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
    assert war.row.terms == {"turns": 4}
    war.mira.do("+war/agree")
    assert war.row.terms == {"turns": 6}


def test_the_war_ends_itself_when_the_last_facts_close(war):
    war.under("turns=2").to("facts").to("opening").to("facts")
    assert "That was the last turn. The war ends in a draw" in flat(war.both("+war/continue"))
    assert war.row.ending == "length"


def test_nothing_is_amended_to_less_than_was_played_or_spent(war):
    war.to("facts").to("opening").to("facts").to("opening").mira.do("+war/terms chest=1")
    assert "must be 4 or more" in refused(war.mira, "+war/terms turns=2")
    war.mira.do("+war/agree")
    war.to("spending").mira.do("+war/act yourfacts = One.")
    war.mira.do("+war/act yourscore = Two.")
    assert "chest must be 2 or more" in refused(war.tomas, "+war/agree")


def test_each_ally_brings_two_moves_even_to_an_empty_chest(war):
    war.under("chest=1").dice.load([(2, 6)] * 4)
    war.to("spending").mira.do("+war/act yourfacts = One.")
    assert "chest is empty" in refused(war.mira, "+war/act yourfacts = Two.")
    assert not [step for step in steps(war.mira.do("+war")) if "act" in step]
    war.oren.do("+war/act yourfacts = Two.")
    assert "Moves left: Mira 1, Tomas 1" in war.sela.do("+war")
    war.mira.do("+war/act yourfacts = Three.")
    assert "chest is empty" in refused(war.oren, "+war/act yourfacts = Four.")


def test_a_cash_out_takes_only_the_points_that_fit(war):
    token = war.token(war.under("chest=2").mira, 10)
    assert "for 2 points" in war.mira.do(f"+war/spend {token}")
    war.tomas.do("+war/ok")
    assert (war.scores, "4 Focus" in war.mira.do(f"+token {token}")) == ([2, 0], True)
    assert "chest is empty" in refused(war.mira, f"+war/spend {token}")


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
    assert "Mira's side is The Defenders of Kolvir" in war.sela.do("+war")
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
    war.mira.do("+war/terms readers=public")
    war.oren.heard()
    assert "stays private without the consent of Oren" in flat(war.both("+war/agree"))
    assert "no war" in refused(war.sela, f"+war/view {war.number}")
    war.oren.do(steps(war.oren.heard())[0])
    assert "A secret deed" in war.sela.do(f"+war/log/{war.number}")


def test_an_ended_war_can_be_published(war):
    war.under("readers=members").both("+war/end")
    war.mira.do("+war/publish")
    assert war.row.private
    assert f"+war/publish/{war.number}" in steps(war.tomas.heard())
    war.tomas.do("+war/publish")
    assert not war.row.private


def test_an_offer_to_end_early_is_not_the_first_step(war):
    war.under("turns=4").tomas.do("+war/end")
    assert [step.split()[0] for step in steps(war.mira.do("+war"))[:2]] == [
        "+war/medrisk",
        "+war/end",
    ]


def test_a_private_war_never_says_that_anyone_may_join(war):
    war.under("sides=open, readers=members")
    for line in ("+war/terms", "+war/contract"):
        shown = flat(war.mira.do(line))
        assert "Anyone may join" not in shown
        assert "for as long as it is private" in shown

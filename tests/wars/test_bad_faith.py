"""Ways to win by bad faith, each as it was once played. None of them pays."""

from wars.models import Entry

from .scene import flat, refused, steps


def trade_acts(war, clock, days):
    for day in range(days):
        clock.advance(hours=24)
        war.both(f"+war/act yourfacts = Day {day}.")


def test_captains_who_trade_acts_daily_are_never_away(war, clock):
    war.to("spending")
    friend = war.cast("Vey")
    trade_acts(war, clock, 7)
    friend.do(f"+war/join {war.number} with Mira")
    assert "Vey" not in war.members
    assert "not playing" in refused(friend, "+war/claim")
    for mate in (war.oren, war.sela):
        assert "once the war has waited 3 days" in refused(mate, "+war/claim")
    for captain in (war.mira, war.tomas):
        assert "You can't offer to end" in refused(captain, "+war/end")


def test_a_friend_who_joins_a_late_side_cannot_take_its_seat(war, clock):
    friend = war.to("opening").cast("Vey")
    clock.advance(hours=72)
    friend.do(f"+war/join {war.number} with Mira")
    assert "on the side before this wait began" in refused(friend, "+war/claim")


def test_a_planted_friend_who_takes_the_seat_cannot_throw_the_war(war, clock):
    war.settled_in()
    clock.advance(hours=72)
    war.oren.do("+war/claim")
    war.tomas.do("+war/conflict = Tomas takes everything.")
    war.tomas.do("+war/agree")
    war.mira, mira = war.oren, war.mira
    war.to("facts")  # A turn that has settled used to make the seat his.
    for line in ("+war/agree", "+war/conflict = Nothing.", "+war/concede/confirm"):
        assert "A stand-in can't" in refused(war.oren, line)
    assert "takes back" in mira.do("+war/claim")


def test_signing_and_then_sitting_in_the_editor_runs_your_own_clock(war, clock):
    war.to("facts").tomas.do("+war/continue")
    war.tomas.do("+war/facts")
    assert "That voids Tomas's agreement" in flat(war.mira.heard())
    for minutes in range(0, 144 * 60, 12 * 60):
        clock.advance(hours=12)
        war.tomas.do(f"Still thinking, after {minutes} minutes.")
    assert "Tomas is editing" in refused(war.mira, "+war/continue")
    assert "+war/end/forfeit" in steps(war.mira.do("+war"))
    war.tomas.do(":q")
    assert "You can't offer to end" in refused(war.tomas, "+war/end")
    assert "waited 3 days" in refused(war.oren, "+war/claim")


def lead(war):
    """Mira leads 4 to 0, and Tomas is to attack."""
    war.dice.load([(11, 1)] * 4)
    assert war.to("facts").to("opening").scores == [4, 0]


def test_a_leader_who_denies_every_declaration_is_rolled_against(war):
    lead(war)
    for _ in range(3):
        assert "You can press once 3" in refused(war.tomas, "+war/press")
        war.tomas.do("+war/highrisk using force = I burn it. Success: Ash. Failure: Smoke.")
        war.mira.do("+war/deny")
    assert "+war/press" in steps(war.tomas.heard())
    war.tomas.do("+war/press")
    assert (war.phase, war.turn.total) == ("spending", 8)


def test_a_leader_who_vanishes_forfeits(war, clock):
    lead(war)
    war.to("declared").mira.logout()
    clock.advance(hours=144)
    reply = war.tomas.do("+war")
    assert "+war/end ends it at Mira 4, Tomas 0, a win for Mira's side" in flat(reply)
    assert steps(reply)[:3] == ["+war/nudge", "+war/end", "+war/end/forfeit"]
    assert "Tomas's side wins" in flat(war.tomas.do("+war/end/forfeit"))
    assert (war.row.ending, war.row.winner) == ("forfeit", 1)


def test_the_rivals_alt_cannot_join_my_side(war):
    alt = war.to("opening").cast("Vey", alt_of=war.tomas)
    assert "can't be on both" in refused(alt, f"+war/join {war.number} with Mira")


def test_a_spy_can_be_dismissed(war):
    war.to("spending")
    assert "Heard by Oren" in war.mira.do("+war/team Hold the left.")
    war.mira.do("+war/dismiss Oren")
    assert "Nobody else is on your side" in war.mira.do("+war/team Now the real plan.")
    assert "real plan" not in war.oren.heard() + war.oren.do(f"+war/catchup {war.number}")
    assert "not playing" in refused(war.oren, f"+war/act/{war.number} yourscore = Oops.")


def test_a_teammates_token_never_blocks_the_captain(war):
    token = war.token(war.to("opening").oren, 3)
    war.oren.do(f"+war/spend {token}")
    assert "voids Oren's offer" in war.mira.do("+war/lowrisk using force = Go.")
    assert war.phase == "declared"


def test_nobody_is_ended_on_during_a_pause_or_just_after_it(war, clock):
    war.to("declared")
    clock.advance(days=7)
    war.both("+war/pause")
    assert "You can't offer to end" in refused(war.mira, "+war/end")
    assert "clocks are stopped" in refused(war.mira, "+war/end/forfeit")
    assert "clocks are stopped" in refused(war.sela, "+war/claim")
    war.mira.do("+war/resume")
    clock.advance(hours=23)
    assert "You can't offer to end" in refused(war.mira, "+war/end")
    assert "once the war has waited" in refused(war.sela, "+war/claim")


def test_a_login_shows_the_whole_of_the_facts_above_their_signature(war):
    war.to("facts").mira.logout()
    war.tomas.do(f"+war/facts = {'The sun shines. ' * 10}%rdefense: Mira is a prisoner for life.")
    greeting = war.mira.login()
    assert greeting.index("prisoner for life") < greeting.index("+war/continue #")
    assert not Entry.objects.filter(kind="facts").exists()


def test_a_leader_who_offers_to_end_and_vanishes_is_not_the_first_step(war, clock):
    lead(war)
    war.to("facts").to("opening").mira.do("+war/end")
    clock.advance(hours=144)
    assert steps(war.tomas.do("+war"))[:3] == ["+war/nudge", "+war/end", "+war/end/forfeit"]


def test_a_planted_teammate_cannot_run_the_clock_of_a_captain_who_answers(war, clock):
    token = war.token(war.settled_in().oren, 3)
    for _ in range(5):
        war.oren.do(f"+war/spend {token}")
        clock.advance(hours=24)
        war.oren.do("+war/cancel")
        assert "once the war has waited" in refused(war.oren, "+war/claim")
    war.dice.load([(2, 6)] * 8)
    war.mira.do("+war/highrisk using force = Go.")
    war.tomas.do("+war/ok")
    for day in range(7):
        war.oren.do(f"+war/act yourfacts = Day {day}.")
        clock.advance(hours=24)
        assert "once the war has waited" in refused(war.oren, "+war/claim")
        war.mira.do("+war/ready")


def test_a_teammates_token_cannot_hide_a_running_clock_from_the_captain(war, clock):
    token = war.token(war.settled_in().oren, 3)
    first_steps = []
    for _ in range(2):
        clock.advance(hours=23)
        war.oren.do(f"+war/spend {token}")
        first_steps += steps(war.mira.do("+todo"))
        war.oren.do("+war/cancel")
    assert first_steps == ["+war/medrisk using force = ..."]

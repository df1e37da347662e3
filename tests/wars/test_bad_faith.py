"""Ways to win by bad faith, each as it was once played. None of them pays."""

from wars.models import Entry

from .scene import flat, offered, refused, steps


def test_signing_and_then_sitting_in_the_editor_holds_nothing_up(war):
    war.to("facts").tomas.do("+war/continue")
    war.tomas.do("+war/facts")
    war.mira.do("+war/continue")
    assert (war.phase, war.turn.number) == ("opening", 2)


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
    assert "+war/press" in offered(war.tomas.heard())
    war.tomas.do("+war/press")
    assert (war.phase, war.turn.total) == ("spending", 8)


def test_a_leader_who_vanishes_forfeits(war, clock):
    lead(war)
    war.to("declared").mira.logout()
    clock.advance(days=15)
    reply = war.tomas.do("+war")
    assert "+war/end ends the war now, and it goes to Mira, 4 to 0" in flat(reply)
    assert "+war/end/forfeit wins it for your side" in flat(reply)
    assert steps(reply) == ["+war/nudge"]
    assert "victory for Tomas's side" in flat(war.tomas.do("+war/end/forfeit"))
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


def test_a_login_shows_the_whole_of_the_facts_above_their_signature(war):
    war.to("facts").mira.logout()
    war.tomas.do(f"+war/facts = {'The sun shines. ' * 10}%rdefense: Mira is a prisoner for life.")
    war.tomas.do("+war/continue")
    greeting = war.mira.login()
    assert greeting.index("prisoner for life") < greeting.index("+war/continue #")
    assert not Entry.objects.filter(kind="facts").exists()


def test_a_leader_who_is_out_of_time_and_offers_to_end_is_not_the_first_step(war, clock):
    lead(war)
    war.to("facts").to("opening")
    clock.advance(days=15)
    war.mira.do("+war/end")
    assert steps(war.tomas.do("+war")) == ["+war/nudge"]


def test_deleting_whoever_declared_is_a_withdrawal(war):
    war.under("standard").to("declared").mira.delete()
    war.oren.do("+war/claim")
    assert (war.phase, war.mover, war.turn.refusals) == ("opening", "Oren", 1)

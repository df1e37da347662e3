"""Cashing out tokens."""

import pytest

from .scene import flat, refused, steps


def offer(war, player, focus=3):
    token = war.token(player, focus)
    assert "offers to cash out" in player.do(f"+war/spend {token}")
    return token


@pytest.mark.parametrize("who", ["mira", "oren", "sela"])
def test_a_token_on_offer_holds_up_no_declaration_and_leaves_the_move_alone(war, who):
    offer(war, getattr(war.to("opening"), who))
    assert war.mover == "Mira"
    war.to("declared")
    assert "cashes out" in (war.mira if who == "sela" else war.tomas).do(f"+war/ok {who}")
    assert (war.phase, war.mover) == ("declared", "Tomas")


def test_the_defender_answers_a_token_before_approving_the_attack(war):
    offer(war, war.to("opening").oren)
    version = war.to("declared").row.versions["declaration"]
    assert steps(war.tomas.do("+war"))[0].startswith("+war/ok Oren #")
    assert "Answer Oren's token first" in refused(war.tomas, f"+war/ok Mira #{version}")
    war.tomas.do("+war/deny Oren")
    war.tomas.do(f"+war/ok Mira #{version}")
    assert war.phase == "spending"


def test_the_attacker_answers_a_token_before_being_ready(war):
    offer(war, war.to("declared").sela)
    war.to("spending").tomas.do("+war/ready")
    for line in ("+war/ready", "+war/ready/hold"):
        assert "Answer Sela's token first" in refused(war.mira, line)
    war.mira.do(steps(war.mira.do("+war"))[0])
    war.mira.do("+war/ready")
    assert (war.phase, war.scores) == ("facts", [1, 2])


def test_a_cash_out_takes_only_the_points_that_fit_the_limit_and_no_moves(war):
    token = war.token(war.under("standard").mira, 10)
    assert "for 2 points" in war.mira.do(f"+war/spend {token}")
    war.tomas.do("+war/ok")
    assert (war.scores, "4 Focus" in war.mira.do(f"+token {token}")) == ([2, 0], True)
    assert "Moves left: Mira 10, Tomas 10" in war.sela.do("+war")
    assert "yours has none left" in refused(war.oren, f"+war/spend {war.token(war.oren, 3)}")


def test_two_tokens_on_offer_cannot_pass_the_limit(war):
    war.under("standard")
    for player in (war.mira, war.oren):
        offer(war, player, 6)
    war.tomas.do("+war/ok Mira")
    assert "can't be cashed out now" in refused(war.tomas, "+war/ok Oren")
    assert steps(war.tomas.do("+war"))[0].startswith("+war/deny Oren #")


@pytest.mark.parametrize("line", ["+war/press", "+war/press token 1"])
def test_a_denied_token_that_is_pressed_counts_and_is_not_named(war, client, line):
    offer(war, war.under("standard").oren, 9)
    war.tomas.do("+war/deny")
    assert steps(war.mira.do("+war"))[0] == "+war/press token 1"
    assert "Only a captain" in refused(war.oren, line)
    assert "not one of your side's" in refused(war.tomas, "+war/press token 1")
    war.mira.do(line)
    assert (war.scores, war.mover) == ([2, 0], "Mira")
    assert "not one of your side's" in refused(war.mira, "+war/press token 1")
    (cashed,) = client.get("/wars/1.json").json()["cashouts"]
    assert (cashed["token"], cashed["title"], cashed["points"]) == (None, "", 2)
    pages = (client.get(f"/wars/1{form}").text for form in ("/", ".md", ".json"))
    for record in (war.sela.do("+war/log"), *pages):
        assert ("Barges" in record, "Twelve" in record) == (False, False)


def test_a_denied_token_can_be_pressed_until_its_turn_closes(war):
    war.under("standard")
    for player, rival in ((war.oren, war.tomas), (war.sela, war.mira)):
        offer(war, player)
        rival.do("+war/deny")
    war.to("facts").mira.do("+war/press")
    assert war.scores == [2, 1]
    assert "denied this turn" in refused(war.to("opening").tomas, "+war/press token 2")


def test_with_no_limit_a_denied_token_cannot_be_pressed(war):
    offer(war, war.to("opening").oren)
    war.tomas.do("+war/deny")
    assert "+war/press" not in war.mira.do("+war")
    assert "only where the terms limit tokens" in refused(war.mira, "+war/press token 1")


def test_investing_says_when_it_leaves_too_little_for_the_chest(war):
    token = war.token(war.under("chest=8").mira, 0)
    assert "short" not in war.mira.do(f"+token/invest {token} = 2")
    reply = flat(war.mira.do(f"+token/invest {token} = 1"))
    assert "You have 7 left. That is short of the 8 moves in your side's chest in War 1." in reply


def test_a_cash_out_uses_nothing_before_the_ok(war):
    token = war.token(war.to("opening").oren, 7)
    war.oren.do(f"+war/spend {token}")
    assert "Twelve of them." in war.tomas.heard()
    assert "Twelve of them." not in war.sela.heard()
    assert "Twelve of them." in war.tomas.do(f"+token {token}")
    assert "neither hold" in refused(war.sela, f"+token {token}")
    for line in ("give {} = Sela", "invest {} = 1", "destroy/confirm {}"):
        assert "on offer" in refused(war.oren, "+token/" + line.format(token))
    war.tomas.do("+war/deny Oren")
    assert (war.scores, "7 Focus" in war.oren.do(f"+token {token}")) == ([0, 0], True)


def test_a_token_with_too_little_is_refused(war):
    token = war.token(war.to("opening").oren, 2)
    assert f"+token/invest {token} = 1" in refused(war.oren, f"+war/spend {token}")


def test_a_denied_player_may_offer_once_more_in_that_turn(war):
    offer = f"+war/spend {war.token(war.to('opening').oren, 3)}"
    for _ in range(2):
        war.oren.do(offer)
        war.tomas.do("+war/deny")
    assert "no more offers" in refused(war.oren, offer)
    war.to("facts").to("opening").oren.do(offer)
    assert "cashes out 3 Focus" in war.tomas.do("+war/ok")


def test_two_waiting_tokens_need_a_name_and_leaving_withdraws_one(war):
    war.to("opening")
    for player in (war.mira, war.oren):
        player.do(f"+war/spend {war.token(player, 3)}")
    assert "Say which" in refused(war.tomas, "+war/ok")
    assert "is on offer" in refused(war.oren, f"+war/spend {war.token(war.oren, 3)}")
    war.oren.do("+war/leave")
    assert "Mira cashes out" in war.tomas.do("+war/ok")

"""A whole war between captains who are never online together."""

import re

import pytest

from tests.support.texts import facts_of
from tests.wars.scene import flat, offered

#: What a captain looks for on each screen, in order.
WISHES = (
    "+war/ok",
    "+war/act",
    "+war/ready/hold",
    "+war/ready",
    "+war/addfact",
    "+war/continue",
    "+war/medrisk",
)
#: A medium-risk roll with four facts for the attacker and one for the defender. So no one act
#: turns the outcome, which would void a hold.
ROLL = [(15, 1), (15, 6), (15, 6), (15, 6), (15, 6), (5, 6)]


def visit(war, player, done):
    """Log in, take what the screens offer until they offer nothing new, and log out."""
    screen, typed = player.login(), []
    screen += "\n" + player.do("+war")
    while war.phase != "ended":
        turn = (player.name, war.turn.number)
        wanted = [
            (wish, step)
            for wish in WISHES
            for step in offered(re.sub("(low|high)risk", "medrisk", screen))
            if step.startswith(wish) and (turn, wish) not in done
        ]
        if not wanted:
            break
        wish, step = wanted[0]
        if wish in ("+war/act", "+war/addfact"):
            done.add((turn, wish))
        war.dice.load(ROLL)
        screen = player.do(step.replace("...", "Go. Success: On. Failure: Back."))
        typed.append(wish.removeprefix("+war/"))
    player.logout()
    return typed


@pytest.mark.slow
def test_four_turns_take_fourteen_visits_each_called_by_one_mail(war, office):
    war.under("standard")
    office.sign_up(war.mira, war.tomas)
    captains = {"mira@example.org": war.mira, "tomas@example.org": war.tomas}
    done, called, visits = set(), war.mira, []
    while True:
        visits.append(visit(war, called, done))
        mail = office.one(hours=8)
        assert captains[mail.to[0]] is not called
        called = captains[mail.to[0]]
        if war.phase == "ended":
            break
        assert mail.subject.startswith("[Parley] Your move")
        assert len(visits) < 14
    assert "The war has ended" in flat(mail.text)
    assert visits[:5] == [
        ["medrisk"],
        ["ok", "act", "ready/hold"],
        ["act", "ready", "addfact", "continue"],
        ["addfact", "continue", "medrisk"],
        ["continue", "ok", "act", "ready/hold"],
    ]
    assert (len(visits), war.row.ending) == (14, "length")
    for turn in war.row.turns.all():
        assert sorted(stake.side for stake in turn.stakes.all()) == [0, 1]
        assert sorted(line[:7] for line in facts_of(turn).split("\n")) == ["defense", "offense"]

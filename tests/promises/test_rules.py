"""A game with `/terms none` has the roll, edge, rewards and deal of the first release."""

import re

from .games import CONTRACT, DEAL, SWORN, WARRIORS, Players

#: Counters rolled, and the highest d6 that scores.
RISKS = {"low": (4, 1), "med": (6, 2), "high": (8, 3)}


def counters(dice, edge, scoring):
    row = [0, 0, 0, 0]
    for d20, d6 in dice:
        scores, facts = (0, 1) if d20 + edge >= 11 else (3, 2)
        row[scores if d6 <= scoring else facts] += 1
    return row


def test_the_edge_and_the_roll(cast, client):
    players = Players(cast, *WARRIORS)
    script = f"""
        Mira> +sheet/set force=8, wits=2
        Mira> +sheet/item Knife = Sharp.
        Mira> +sheet/gift Luck = Old.
        Tomas> +sheet/set force=3
        {CONTRACT}
    """
    attackers = [("Mira", "force and knife with luck", "Tomas"), ("Tomas", "force", "Mira")] * 3
    for (name, using, rival), risk in zip(attackers, [*RISKS] * 2, strict=True):
        script += f"""
            {name}> +war/{risk}risk using {using} = Storm the ford.
            {rival}> +war/ok {name}
            Mira> +war/ready
            Tomas> +war/ready
            Mira> +war/continue
            Tomas> +war/continue
        """
    transcript = players.play(script)
    turns = client.get("/wars/1.json").json()["turns"]
    assert [turn["edge"] for turn in turns] == [5, -2] * 3, transcript
    for turn in turns:
        rolled, scoring = RISKS[turn["risk"]]
        assert len(turn["dice"]) == rolled
        assert turn["rolled"] == counters(turn["dice"], turn["edge"], scoring)
        assert turn["direct_points"] == sum(d20 == 20 for d20, _ in turn["dice"])


def test_tokens_and_rewards(cast, client):
    transcript = Players(cast, *WARRIORS).play(f"""{CONTRACT}
        Mira> +token/write Barges
        Mira> +token/invest 1 = 10
        Mira> +war/spend 1
        Tomas> +war/ok Mira
        Tomas> +token/write Stakes
        Tomas> +token/invest 2 = 6
        Tomas> +war/spend 2
        Mira> +war/ok Tomas
        Mira> +war/end
        Tomas> +war/end
    """)
    war = client.get("/wars/1.json").json()
    assert [side["score"] for side in war["sides"]] == [3, 2], transcript
    assert (war["winner"], war["rewards"]) == ("Mira", {"Mira": 3, "Tomas": 1})


def test_the_deal_as_the_purse_shows_it(cast):
    players = Players(cast, *SWORN)
    players.play(DEAL)
    purses = {name: player.do("+purse") for name, player in players.items()}
    owners = {"Ilse": ("Fleet", "Crown"), "Bram": ("Faith", "Blade"), "Cato": ("Coin", "Spies")}
    for owner, aspects in owners.items():
        for aspect in aspects:
            held = {
                name: re.search(rf"\b(\d+) {aspect}\b", purse) for name, purse in purses.items()
            }
            assert all(held.values()), f"No holding reads like '4 {aspect}':\n{purses}"
            assert held.pop(owner)[1] == "4"
            assert sorted(found[1] for found in held.values()) == ["2", "3"]

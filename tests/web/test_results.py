"""A war's result reads the same everywhere, whatever its sides are called."""

import pytest

from tests.wars.scene import flat

ENDINGS = {
    "won": ([1], "+war/concede/confirm", "draw", 0, "draw's side won.", "won by draw"),
    "lost": ([0], "+war/concede/confirm", "Tomas", 1, "Tomas's side won.", "won by Tomas"),
    "drawn": ([0, 1], "+war/end", "draw", None, "The war ended in a draw.", "drawn"),
    "void": ([1], "+waradmin/void 1 = A test.", None, None, "Staff voided the war.", "void"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_side_called_draw_is_told_from_a_draw(cast, client, ending):
    movers, line, winner, side, sentence, listed = ENDINGS[ending]
    players = first, second = cast("draw"), cast("Tomas", staff=True)
    first.do("+war/begin Tomas")
    for typed in ("accept", "conflict = The tolls.", "conditions = None.", "agree"):
        second.do(f"+war/{typed}")
    first.do("+war/agree")

    def results():
        both = client.get("/wars/1.json").json(), *client.get("/wars.json").json()["results"]
        return [(war["winner"], war["winning_side"], war["result"]) for war in both]

    assert results() == [(None, None, None)] * 2
    for at in movers:
        players[at].do(line)
    assert results() == [(winner, side, sentence)] * 2
    assert sentence in flat(first.do("+war"))
    assert sentence in client.get("/wars/1.md").content.decode()
    assert sentence.replace("'", "&#x27;") in client.get("/wars/1/").content.decode()
    assert f"War 1 · {listed}</p>" in client.get("/wars/").content.decode()

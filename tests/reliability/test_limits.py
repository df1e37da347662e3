"""Input at each limit is taken, and input just past it is refused with nothing changed."""

import pytest

from oaths.models import Story
from tests.support.state import snapshot
from wars.models import Token

from .positions import NAMED, flat, typed

LENGTHS = [
    (120, None, "Mira> +war/begin Oren = {}"),
    (120, None, "Oren> +token/write {}"),
    (120, None, "Oren> +sheet/gift {} = Lucky."),
    (120, None, "Ilse> +story/new {}"),
    (120, "gathering", "Cato> +oath/swear {} = I will."),
    (280, "dealt", "Ilse> +story/post {}"),
    (4000, None, "Oren> +token/write Plans = {}"),
    (4000, None, "Oren> +sheet/item Sword = {}"),
    (4000, None, "Warden> +focus/grant Warden = 1 {}"),
    (4000, "end on offer, with a draft kept", "Tomas> +war/lowrisk using force = {}"),
    (4000, "declared", "Tomas> +war/deny = {}"),
    (4000, "declared", "Oren> +war/chat {}"),
    (4000, "declared", "Oren> +war/team {}"),
    (4000, "declared", "Oren> +war/appeal {}"),
    (4000, "declared", "Warden> +waradmin/end 1 = {}"),
    (4000, "one captain ready", "Tomas> +war/act yourfacts = {}"),
    (4000, "facts signed by one", "Mira> +war/addfact {}"),
    (4000, "gathering", "Cato> +oath/swear Coin = {}"),
    (4000, "dealt", "Ilse> +conflict/assert {}"),
    (4000, "dealt", "Bram> +conflict/object Ilse = {}"),
    (4000, "sealed bid", "Bram> +bid 1 Faith = {}"),
    (4000, "describing", "Ilse> +conflict/describe {}"),
    (4000, "concluding", "Ilse> +conflict/conclude {}"),
    (4000, "lesser betrayal owed", "Ilse> +oath/suggest {}"),
    (4000, "submitted", "Ilse> +oath/dictate {}"),
    (4000, "peek asked", "Ilse> +purse/ask Bram = {}"),
    (4000, "story ended", "Ilse> +story/epilogue {}"),
    (20_000, "contract signed by one", "Tomas> +war/conflict = {}"),
    (20_000, "contract signed by one", "Tomas> +war/conditions = {}"),
    (20_000, "facts signed by one", "Tomas> +war/facts = {}"),
]


def refusal(player, line):
    __tracebackhide__ = True
    before = snapshot()
    answer, refused = typed(player, line)
    assert refused, answer
    assert snapshot() == before
    return flat(answer)


def take(player, line):
    __tracebackhide__ = True
    answer, refused = typed(player, line)
    assert not refused, answer


@pytest.mark.parametrize(("most", "position", "step"), LENGTHS)
def test_a_text_may_reach_its_limit_and_not_pass_it(company, most, position, step):
    if position:
        company.reach(position)
    name, line = step.split("> ")
    assert f"{most:,}" in refusal(company[name], line.format("é" * (most + 1)))
    take(company[name], line.format("é" * most))


def test_a_section_cannot_be_grown_past_its_limit(company):
    company.reach("contract signed by one")
    mira = company["Mira"]
    take(mira, "+war/conflict = " + "a" * 19_998)
    assert "20,000" in refusal(mira, "+war/conflict/add = bb")
    take(mira, "+war/conflict")
    assert "20,000" in refusal(mira, "bb")
    assert "20,000" in refusal(mira, ":s a = " + "a" * 5000)
    take(mira, "b")


def test_ten_challenges_an_hour(company, clock):
    mira = company["Mira"]
    for _ in range(10):
        company.play([*NAMED["challenged"].before, "Mira> +war/cancel"])
    assert "10 challenges in the last hour" in refusal(mira, "+war/begin Tomas")
    clock.advance(hours=1)
    take(mira, "+war/begin Tomas")


def test_twenty_open_wars(company, clock):
    for _ in range(20):
        company.play(["Mira> +war/begin Tomas", "Tomas> +war/accept {n}", "~ 1"])
    assert "20 open wars" in refusal(company["Mira"], "+war/begin Oren")
    take(company["Oren"], "+war/begin Tomas")
    assert "20 open wars" in refusal(company["Tomas"], "+war/accept Oren")


def test_twenty_open_stories(company):
    ilse = company["Ilse"]
    for number in range(20):
        take(ilse, f"+story/new Story {number}")
    assert "20 open stories" in refusal(ilse, "+story/new One more")
    take(company["Bram"], "+story/new Bram's own")
    assert "20 open stories" in refusal(ilse, f"+story/join {Story.objects.latest('pk').pk}")


def test_five_hundred_tokens_written_and_as_many_given(company):
    mira, oren = company["Mira"], company["Oren"]
    take(mira, "+token/write Hers")
    take(mira, "+token/write Hers too")
    take(oren, "+token/write His")
    row = Token.objects.values("holder_id", "title", "author", "written_at").get(title="His")
    Token.objects.bulk_create(Token(**row) for _ in range(498))
    Token.objects.bulk_create(Token(**row, given=True) for _ in range(499))
    take(oren, "+token/write The last")
    assert "500 tokens that you wrote" in refusal(oren, "+token/write One more")
    take(mira, "+token/give 1 = Oren")
    assert "500 tokens as gifts" in refusal(mira, "+token/give 2 = Oren")

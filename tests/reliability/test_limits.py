"""Input at each limit is taken, and input just past it is refused with nothing changed."""

import pytest

from oaths.models import Story
from tests.support import texts
from tests.support.state import snapshot
from wars.models import Token, Turn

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
    text = ("defense: " * ("/facts" in line)).ljust(most, "é")  # A fact's label counts.
    assert f"{most:,}" in refusal(company[name], line.format(f"{text}é"))
    take(company[name], line.format(text))


@pytest.mark.parametrize(
    ("length", "position", "step"),
    [row for row in LENGTHS if row[0] > 120 and "/grant" not in row[2]],
)
def test_a_text_may_have_its_most_lines_and_no_more(company, length, position, step):
    if position:
        company.reach(position)
    name, line = step.split("> ")
    most = 500 if length == 20_000 else 100
    answer = refusal(company[name], line.format("%r".join("a" * (most + 1))))
    assert f"{most + 1} lines, and the limit is {most}" in answer
    assert "kept as a draft" in answer or name == "Warden"
    take(company[name], line.format("%r".join("a" * most)))


def test_the_editor_sends_no_line_past_the_limit(company):
    company.reach("declared")
    oren = company["Oren"]
    take(oren, "+war/pose")
    take(oren, "%r".join("a" * 100))
    assert "1 line left over" in " ".join(oren.do("b").split())
    assert "100 lines, so it stops before line 101" in refusal(oren, ":wq")
    assert "Oren writes" in oren.do(":wq")
    assert "1: b" in oren.do("+war/draft")


def test_a_text_stored_past_the_limits_is_shown_signed_and_shortened(company, settings):
    company.reach("contract signed by one")
    mira, tomas = company["Mira"], company["Tomas"]
    take(mira, "+war/conflict = " + "%r".join(f"Clause {n}." for n in range(20)))
    settings.PARLEY_SECTION_LINES, settings.PARLEY_SECTION_LENGTH = 5, 60
    assert "Clause 19." in tomas.do("+war/contract")
    company.play(["Mira> +war/agree", "Tomas> +war/agree"])
    assert "the limit is" in refusal(mira, "+war/conflict/add = More.")
    company.play(["Mira> +war/conflict", "Mira> :del 1", "Mira> :sub Clause = Rule"])
    assert "left over" in " ".join(mira.do(":ins 1 " + "a" * 50).split())
    company.play(["Mira> :undo", "Mira> :wq", "Mira> +war/agree", "Tomas> +war/agree"])
    signed = texts.signed("conflict")
    assert signed.split("\n") == [f"Rule {n}." for n in range(1, 20)]


def test_facts_that_a_rival_has_filled_still_take_a_fact(company):
    company.reach("one captain ready")
    mira = company["Mira"]
    company.play(["Tomas> +war/ready", "Tomas> +war/facts = " + "%r".join("a" * 500)])
    take(mira, "+war/addfact The gate burns.")
    assert "501 lines" in refusal(mira, "+war/facts = " + "%r".join("b" * 501))
    company.play(["Mira> +war/continue", "Tomas> +war/continue"])
    assert "The gate burns." in texts.facts_of(Turn.objects.get(number=1))


def test_an_attack_declared_ahead_outlives_a_lowered_limit(company, settings):
    company.reach("facts signed by one")
    take(company["Tomas"], "+war/lowrisk using force = " + "%r".join("a" * 10))
    settings.PARLEY_STATEMENT_LINES = 3
    take(company["Tomas"], "+war/continue")
    assert Turn.objects.get(number=2).statement.count("a") == 10


def test_a_pose_and_an_oath_past_a_lowered_limit_can_be_reworded(company, settings):
    company.reach("rewriting owed")
    take(company["Bram"], "+story/pose " + "%r".join("abcde"))
    settings.PARLEY_STATEMENT_LINES, settings.PARLEY_STATEMENT_LENGTH = 3, 8
    take(company["Bram"], "+story/fix c = x")
    take(company["Bram"], "+oath/rewrite keep = sell")


def test_a_section_cannot_be_grown_past_its_limit(company):
    company.reach("contract signed by one")
    mira = company["Mira"]
    take(mira, "+war/conflict = " + "a" * 19_998)
    assert "20,000" in refusal(mira, "+war/conflict/add = bb")
    take(mira, "+war/conflict")
    assert "20,000" in refusal(mira, ":sub a = " + "a" * 5000)
    assert "left over" not in mira.do("b")
    take(mira, "b")
    assert "20,000" in refusal(mira, ":wq")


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

"""Every optional handshake works in each of its phases. A new row is tested with no edit here."""

import pytest

from parley.commands.output.spelling import spell
from parley.core.steps import Step
from tests.support.texts import events
from tests.wars.scene import flat, proposed, steps
from tests.webclient import panels
from wars.models import Entry, Offer
from wars.rules.handshakes import HANDSHAKES, OfferKind
from wars.rules.moves import Phase


def offered(row, phase):
    return phase in row.phases and row.optional(phase)


OPTIONAL = [(row, phase) for row in HANDSHAKES.values() for phase in Phase if offered(row, phase)]
in_each_phase = pytest.mark.parametrize(
    ("row", "phase"), OPTIONAL, ids=[f"{row.kind}-{phase}" for row, phase in OPTIONAL]
)


def offer(player, row, rival=None):
    if row.kind is OfferKind.CONTRACT:
        player.do("+war/conditions = Somebody dies.")
    if rival:
        rival.heard()
    return player.do(spell(Step(row.sign)))


def waiting():
    return dict(Offer.objects.values_list("kind", "version"))


@in_each_phase
def test_an_offer_is_in_both_prompts_and_can_be_denied_alone(war, row, phase):
    war.to(phase)
    panels.subscribe(war.mira)
    others, awaited = waiting(), list(war.row.members.values_list("awaited_since"))
    assert f"Your {row.noun} waits for Mira." in flat(offer(war.tomas, row, war.mira))
    version = waiting()[row.kind]
    assert version not in others.values()
    assert list(war.row.members.values_list("awaited_since")) == awaited
    answers = [spell(Step(row.sign, version=version)), f"+war/deny #{version}"]
    assert proposed(war.mira.heard()) == proposed(war.mira.do("+war")) == answers
    assert answers[0] in war.mira.do("+todo")
    (proposal,) = panels.war(war.mira)["proposals"]
    shown = [(step["command"], step["label"]) for step in proposal["steps"]]
    assert shown == list(zip(answers, (row.agree, row.refuse), strict=True))

    assert f"Mira denies Tomas's {row.noun}." in flat(war.mira.do(answers[1]))
    assert (waiting(), war.phase) == (others, phase)


@in_each_phase
def test_an_offer_can_be_withdrawn_and_then_matched(war, row, phase):
    war.to(phase)
    offer(war.tomas, row, war.mira)
    assert f"Tomas withdraws their {row.noun}." in flat(war.tomas.do("+war/cancel"))
    assert row.kind not in waiting()
    offer(war.tomas, row, war.mira)
    war.mira.do(proposed(war.mira.heard())[0])
    assert row.kind not in waiting()
    signed = events(Entry, kind="signed", data__matter=row.kind)
    assert [entry.by for entry in signed][-2:] == ["Tomas", "Mira"]


@pytest.mark.parametrize(
    "row", [row for row in HANDSHAKES.values() if row.lapses], ids=lambda row: row.kind
)
def test_the_practice_captain_matches_it(cast, row):
    mira = cast("Mira")
    reply = mira.do("+war/practice")
    while not offered(row, Phase(Entry.objects.first().game.phase)):
        reply = mira.do(steps(reply)[0].replace("...", "Some words."))
    before = Entry.objects.filter(seat__name="Rook", kind="signed").count()
    reply = flat(offer(mira, row))
    # A practice that has ended is cleared away.
    ended = "Practice complete" in reply
    assert ended == (row.kind is OfferKind.END)
    assert ended or Entry.objects.filter(seat__name="Rook", kind="signed").count() == before + 1
    assert row.kind not in waiting()

"""Each game's table of phases is whole, is enforced, and is the one in the manual."""

from pathlib import Path

import pytest

from oaths.rules import phases as story_phases
from oaths.rules.moves import Move as StoryMove
from oaths.rules.vocabulary import ConflictPhase
from oaths.rules.vocabulary import Phase as StoryPhase
from oaths.state import StoryState
from parley.commands.output import spelling
from parley.core.steps import InputKind, Step
from tests.oaths.stories import Story
from tests.support.state import snapshot
from tests.wars.scene import PHASES, flat
from wars.rules import phases as war_phases
from wars.rules.moves import Move as WarMove
from wars.rules.moves import Phase as WarPhase
from wars.rules.roll import Risk
from wars.state import WarState

TABLES = {
    WarPhase: war_phases.PHASES,
    StoryPhase: story_phases.PHASES,
    ConflictPhase: story_phases.CONFLICT_PHASES,
}
#: What a step must give, beside its inputs, to be spelled.
GIVEN = {
    WarMove.DECLARE: {"risk": Risk.LOW, "using": "force"},
    WarMove.DECLARE_AHEAD: {"risk": Risk.LOW, "using": "force"},
    WarMove.EDIT_CONTRACT: {"section": "conflict"},
    WarMove.ACT: {"into": "yourfacts"},
    WarMove.ACCEPT: {"number": 1},
    WarMove.REJECT: {"number": 1},
    WarMove.JOIN: {"number": 1, "side": "Tomas"},
    WarMove.PROVE: {"number": 1},
    WarMove.VIEW: {"number": 1},
    WarMove.WATCH: {"number": 1},
    StoryMove.JOIN: {"number": 1},
    StoryMove.USE: {"number": 1},
    StoryMove.WATCH: {"number": 1},
    **{
        moves[name]: {"number": 1}
        for moves in (WarMove, StoryMove)
        for name in ("UNWATCH", "SHELVE")
    },
    StoryMove.CHOOSE: {"choice": "win"},
}
OF_THE_CLOCK = {WarMove[name] for name in ("END", "END_ALONE", "FORFEIT", "PAUSE")}


def line(move, rival):
    """A well-formed command for the move."""
    answers = {
        InputKind.NUMBER: 1,
        InputKind.PLAYER: rival,
        InputKind.CHARACTER: rival,
        InputKind.CARDS: "1 Fleet",
    }
    given = {each.name: answers.get(each.kind, "Fleet") for each in move.inputs}
    return spelling.spell(Step(move, **given | GIVEN.get(move, {})))


@pytest.mark.parametrize("phases", TABLES, ids=["wars", "stories", "conflicts"])
def test_a_table_has_every_phase_and_is_drawn_in_the_manual(phases):
    assert list(TABLES[phases].rows) == list(phases)
    assert (
        TABLES[phases].diagram() in (Path(__file__).parents[2] / "docs/architecture.md").read_text()
    )


@pytest.mark.parametrize(("moves", "phases"), [(WarMove, WarPhase), (StoryMove, StoryPhase)])
def test_every_move_has_a_phase_and_a_verb(moves, phases):
    assert set().union(*(row.moves for row in TABLES[phases].rows.values())) == set(moves)
    for move in moves:
        _, verb = spelling.verb_of(line(move, "Tomas"))
        assert move in verb.spells


@pytest.mark.parametrize("phase", [*PHASES, "ended"])
def test_a_war_refuses_every_move_that_its_phase_lacks(war, phase):
    if phase == "ended":
        war.to("opening").mira.do("+war/concede/confirm")
    row, before = war_phases.PHASES[WarPhase(war.to(phase).phase)], snapshot()
    lacking = [move for move in WarMove if move not in row.moves]
    assert len(lacking) > 5
    if phase in (
        "opening",
        "facts",
    ):  # One verb spells both declarations, and takes the one allowed.
        lacking = [move for move in lacking if move not in (WarMove.DECLARE, WarMove.DECLARE_AHEAD)]
    for move in lacking:
        reply = flat(war.mira.do(line(move, "Tomas")))
        cause = row.doing
        if (move, phase) == (WarMove.JOIN, "ended"):
            cause = "War 1 has ended"
        elif move is WarMove.ABANDON and phase != "ended":
            cause = "A war that has begun"
        elif move in OF_THE_CLOCK and phase in PHASES[:2]:
            cause = "No clock runs until the war begins"
        assert cause in reply, move
        assert snapshot() == before, move


@pytest.mark.parametrize("phase", StoryPhase)
def test_a_story_refuses_every_move_that_its_phase_lacks(cast, phase):
    story = Story(cast, start=phase is not StoryPhase.GATHERING)
    if phase is StoryPhase.ENDED:
        story.ilse.do("+story/end")
    causes = {
        StoryPhase.GATHERING: "have not been dealt yet",
        StoryPhase.PLAYING: "are dealt",
        StoryPhase.ENDED: "Story 1 has ended",
    }
    outsider, before = cast("Zed"), snapshot()
    for move in (move for move in StoryMove if not story_phases.PHASES.allows(phase, move)):
        if (move, phase) == (StoryMove.RESWEAR, StoryPhase.GATHERING):
            continue  # Its verb is then the usual way to swear.
        player = outsider if move is StoryMove.JOIN else story.ilse
        reply = flat(player.do(line(move, "Bram")))
        assert ("has not ended" if move is StoryMove.EPILOGUE else causes[phase]) in reply, move
        assert snapshot() == before, move


def test_a_change_of_phase_that_the_table_lacks_is_an_error(war, cast):
    with pytest.raises(ValueError, match="no way from challenged to spending"):
        WarState.load(war.number).enter(WarPhase.SPENDING)
    Story(cast).open()
    story = StoryState.load(1)
    with pytest.raises(ValueError, match="no way from playing to gathering"):
        story.enter(StoryPhase.GATHERING)
    with pytest.raises(ValueError, match="no way from bid to settled"):
        story.conflicts[0].enter(ConflictPhase.SETTLED)

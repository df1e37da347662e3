"""Twin games: nothing in the terminal or the panel shows a secret about a war."""

import pytest
from django.utils import timezone

from tests.webclient import panels
from wars import journal
from wars.models import Member, War

from . import twins
from .scene import Scene, flat, refused, steps
from .twins import glance, observe, search, typing

BY_NAME = ["+war/join 1 with Mira", "+war/join 1 with Tomas", "+war/join 1 with Oren"]


@pytest.fixture(
    params=[
        pytest.param("{verb}/1 {typed}", id="by switch"),
        pytest.param("{verb} 1", id="by number", marks=pytest.mark.more_seeds),
        pytest.param("{verb} {typed}", id="bare", marks=pytest.mark.more_seeds),
    ]
)
def form(request):
    """A way of aiming a verb at War 1."""
    return request.param


def private(war):
    """Play to the opening of a private war, with all four in it."""
    war.to("drafting").mira.do("+war/terms readers=members")
    war.advance()
    for captain, member in ((war.mira, war.oren), (war.tomas, war.sela)):
        captain.do(f"+war/invite {member.name}")
        member.do(f"+war/join 1 with {captain.name}")
    assert (war.row.private, len(war.members)) == (True, 4)
    return war


def play_on(war):
    """A turn with talk, a proof and an act, and then the end."""
    war.mira.do("+war/chat Hello.")
    war.mira.do("+war/team Plans.")
    war.mira.do(f"+declare {war.token(war.mira, 0)}")
    war.to("spending").mira.do("+war/act yourscore = A blow.")
    war.to("opening").both("+war/end")
    assert war.phase == "ended"


def onlooker(cast):
    player = cast("Ilse")
    panels.subscribe(player)
    player.oob.clear()
    return player


def with_no_war(cast, monkeypatch, look):
    """What an onlooker sees where there is no War 1. Its number is used up, as in the twin."""
    monkeypatch.setattr(timezone, "now", lambda: twins.MOMENT)
    for name in ("Mira", "Tomas", "Oren", "Sela"):
        cast(name)
    War.objects.create(created_at=twins.MOMENT).delete()
    seen = look(onlooker(cast))
    cast.reset()
    return seen


@pytest.mark.slow
def test_a_private_war_is_to_an_outsider_as_no_war_at_all(cast, monkeypatch, form):
    own = ["+war/begin Mira", "+war/list", "+war/cancel", "+parley/block Mira", "+parley"]

    def last_look(player):
        return search(player, form, *BY_NAME, *own)

    first, last = with_no_war(
        cast, monkeypatch, lambda p: (search(p, form, *BY_NAME), last_look(p))
    )
    assert "There is no war 1 that you can see" in " ".join(map(str, first.values()))
    war, ilse = Scene(cast, monkeypatch), onlooker(cast)
    private(war)
    assert search(ilse, form, *BY_NAME) == first
    play_on(war)
    assert last_look(ilse) == last


def test_a_war_that_has_not_begun_is_to_an_outsider_as_no_war_at_all(cast, monkeypatch, form):
    nothing = with_no_war(cast, monkeypatch, lambda player: search(player, form, *BY_NAME))
    war, ilse = Scene(cast, monkeypatch), onlooker(cast)
    assert search(ilse, form, *BY_NAME) == nothing
    war.to("drafting").mira.do("+war/conflict = The tolls.")
    war.mira.do("+war/invite Oren")
    assert search(ilse, form, *BY_NAME) == nothing
    war.mira.do("+war/abandon")
    assert war.phase == "ended"
    assert search(ilse, form, *BY_NAME) == nothing


@pytest.mark.parametrize(("terms", "visible"), [("readers=members", False), ("turns=4", True)])
def test_news_is_visible_only_once_a_public_war_has_begun(war, terms, visible):
    heard = []

    def hear(news, **_):
        heard.append(news.visible)

    journal.moved.connect(hear)
    try:
        war.tomas.do("+war/accept Mira")
        for line in (f"+war/terms {terms}", "+war/conflict = Tolls.", "+war/conditions = None."):
            war.mira.do(line)
        war.mira.do("+war/agree")
        assert heard == [False] * 5
        war.tomas.do("+war/agree")
        play_on(war)
    finally:
        journal.moved.disconnect(hear)
    assert set(heard[5:]) == {visible}


def dismissed(war):
    private(war).mira.do("+war/dismiss Oren")


def left(war):
    private(war).oren.do("+war/leave")


@pytest.mark.parametrize("going", [dismissed, pytest.param(left, marks=pytest.mark.more_seeds)])
def test_someone_who_is_out_of_a_private_war_hears_nothing_more(cast, monkeypatch, form, going):
    def play(war, secret):
        panels.subscribe(war.oren)
        going(war)
        assert panels.latest(war.oren)["wars"] == []
        war.oren.oob.clear()
        if secret:
            war.tomas.do("+war/dismiss Oren")
            play_on(war)
        return search(war.oren, form, *BY_NAME)

    one, other = observe(cast, monkeypatch, play)
    assert one == other
    assert (other["heard"], other["panel"]) == ("", [])


def test_a_token_that_leaves_a_private_war_does_not_name_it(war):
    ilse, token = war.cast("Ilse"), private(war).token(war.mira, 4)
    war.mira.do(f"+war/spend {token}")
    war.tomas.do("+war/ok")
    war.mira.do(f"+token/give {token} = Ilse")
    shown = ilse.do(f"+token {token}")
    assert "Invested by Mira" in shown
    assert "War" not in shown


def test_a_block_shows_the_blocker_no_alt(cast, monkeypatch):
    def play(war, secret):
        mira, pest = war.mira, cast("Pest")
        alt = cast("Alt", alt_of=pest if secret else cast("Other", online=False))
        war.to("opening")
        alt.do("+war/join 1 with Mira")
        alt.do("+war/begin Mira")
        panels.subscribe(mira)
        seen = typing(mira, ["+parley/block Pest", "+parley", "+war/list", "+todo"])
        for line in ("+war/chat/1 Hello.", "+war/team/1 Plans.", "+war/nudge/1", "+war/nudge/2"):
            alt.do(line)
        seen |= glance(mira)
        assert all(word in seen["heard"] for word in ("Hello.", "Plans.", "Alt nudges Mira"))
        lines = ["+war/chat/1", "+war/who 1", "+war/reject Alt", "+war/begin Alt", "+war/cancel"]
        lines += ["+war/dismiss Alt", "+war/invite Alt", "+token/write Alms", "+declare 1 to Alt"]
        lines += ["+token/give 1 = Alt", "+parley/unblock Alt", "+parley/block Alt", "+parley"]
        return seen | typing(mira, [*lines, "+parley/unblock Pest", "+parley"])

    one, other = observe(cast, monkeypatch, play)
    assert one == other


def test_a_block_shows_to_nobody_else(cast, monkeypatch):
    def play(war, secret):
        pest, others = cast("Pest"), (war.oren, war.tomas, war.sela)
        war.to("spending")
        panels.subscribe(*others)
        if secret:
            for name in ("Oren", "Tomas", "Pest"):
                war.mira.do(f"+parley/block {name}")
            pest.do("+token/write Insult")
            for line in ("+war/begin Mira", "+war/join 1 with Mira", "+token/give 1 = Mira"):
                assert refused(pest, line).count("Mira is not available for that.") == 1
        seen = [player.heard() for player in others]
        talk = ["+war/chat Hello.", "+war/team Plans.", "+war/nudge", "+war/nudge", "+war/chat"]
        seen += [typing(player, [*talk, "+war", "+war/who", "+parley"]) for player in others]
        assert ("Hello." in flat(war.mira.heard()).partition("Sela")[0]) != secret
        return seen + [glance(player) for player in others]

    one, other = observe(cast, monkeypatch, play)
    assert one == other


@pytest.mark.parametrize("phase", [pytest.param("drafting", marks=pytest.mark.more_seeds), "facts"])
def test_a_refusal_over_alts_is_seen_by_nobody_else(cast, monkeypatch, phase):
    def play(war, secret):
        first = cast("First")
        alt = cast("Alt", alt_of=first)
        others = (war.mira, war.tomas, first)
        war.to(phase)
        if phase == "drafting":
            war.mira.do("+war/invite First")
            war.tomas.do("+war/invite Alt")
        first.do("+war/join 1 with Mira")
        panels.subscribe(*others)
        if secret:
            assert "Another of your characters" in refused(alt, "+war/join 1 with Tomas")
        war.advance()
        assert (war.members["First"], "Alt" in war.members) == (0, False)
        return [glance(player) | typing(player, ["+war/who", "+war/log"]) for player in others]

    one, other = observe(cast, monkeypatch, play)
    assert one == other


def test_inviting_a_rivals_alt_looks_like_inviting_anyone(cast, monkeypatch):
    def play(war, secret):
        alt = cast("Alt", alt_of=war.sela if secret else cast("Other", online=False))
        war.to("facts")
        panels.subscribe(war.mira)
        answer = war.mira.do("+war/invite Alt")
        if secret:
            (join,) = [step for step in steps(alt.heard()) if step.startswith("+war/join")]
            assert "Another of your characters" in refused(alt, join)
        war.advance()
        return answer, glance(war.mira), typing(war.mira, ["+war/who", "+war/log"])

    one, other = observe(cast, monkeypatch, play)
    assert one == other


@pytest.mark.parametrize(
    "meanwhile",
    [
        ["Alt: +war/join 1 with Tomas"],
        ["Tomas: +war/invite Alt", "Alt: +war/join 1 with Tomas"],
        ["Alt: +war/act yourscore = A blow."],
        ["Mira: +war/captain Alt"],
        ["Mira: +parley/block Alt"],
        ["Root: +waradmin/link First, Sela = One person."],
    ],
    ids=lambda lines: lines[0].split()[1],
)
def test_no_queued_join_fails(war, meanwhile):
    first, root = war.cast("First"), war.cast("Root", staff=True)
    alt = war.cast("Alt", alt_of=first)
    war.to("opening")
    alt.do("+war/join 1 with Mira")
    war.to("spending")
    assert "First will join Mira's side" in first.do("+war/join 1 with Mira")
    players = {player.name: player for player in (alt, root, war.mira, war.tomas)}
    for line in meanwhile:
        name, _, typed = line.partition(": ")
        players[name].do(typed)
    war.to("opening")
    assert war.members["First"] == war.members["Alt"] == 0
    assert not Member.objects.filter(joining__isnull=False)

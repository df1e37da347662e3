"""Every name that a game allows can be a target in a war, and every printed choice works."""

import re

import pytest

from parley.commands.models import Block
from tests.wars.scene import flat, offered, proposed, refused, steps
from wars.models import Consequence, Member, Offer, Token, War
from wars.state import WarState

from .tokens import stock, write

#: Each is typed as it is spelled. All are in the game at once, so each might hide another.
NAMES = ['"', "Bram", 'Bram"', "a=b", "a:b", "a;b", "2", "with", "Mira's side"]
#: A command would read these as something else, so they are typed in quotes or by number.
AWKWARD = ["#12", "me", "/x", "=", "Mira = Mine", "Mira #12"]


def typed(player, *, anywhere=False):
    if player.name == "me" and anywhere:
        return f"me #{player.character.id}"
    return f'"{player.name}"' if player.name in AWKWARD else player.name


def seat(player, number=1):
    return Member.objects.get(game=number, character_id=player.character.id)


def choices(reply, verb):
    return [step for step in offered(reply) if step.startswith(f"+war/{verb} ")]


@pytest.fixture(params=[NAMES, AWKWARD], ids=["plain", "awkward"])
def odd(request, war):
    return [war.cast(name) for name in request.param]


def test_a_challenge_a_gift_and_a_block_find_each_name(war, odd):
    mira = war.mira
    for player, token in zip(odd, stock(mira, len(odd)), strict=True):
        name, who = typed(player, anywhere=True), player.character.id
        mira.do(f"+war/begin {name} = For {who}")
        assert seat(player, War.objects.get(title=f"For {who}").pk).side == 1
        assert "declares" not in player.heard()
        mira.do(f"+declare {token} to {name}")
        assert f"Mira declares token {token}" in player.heard(), name
        mira.do(f"+token/give {token} = {name}")
        assert Token.objects.get(pk=token).holder.character_id == who
        mira.do(f"+parley/block {name}")
        assert Block.objects.latest("pk").target_id == who
    listing = [line for line in mira.do("+parley").splitlines() if re.match(r"  \S", line)]
    for player, listed in zip(odd, listing, strict=True):
        mira.do(f"+parley/unblock {listed}")
        assert not Block.objects.filter(target_id=player.character.id)


@pytest.mark.parametrize("printed", [False, True], ids=["typed", "printed"])
def test_each_challenger_can_be_accepted(war, odd, printed):
    war.mira.do("+war/begin Oren")  # War 2, which the name "2" must not mean to Sela.
    offered = []
    for player in odd:
        player.do("+war/begin Sela")
        offered += choices(war.sela.heard(), "accept")
    for player, step in reversed(list(zip(odd, offered, strict=True))):
        war.sela.do(step if printed else f"+war/accept {typed(player)}")
        assert Member.objects.get(character_id=player.character.id).game.phase == "drafting", step


def test_each_name_can_be_invited_followed_made_captain_and_dismissed(war, odd):
    mira, sela = war.to("opening").mira, war.sela
    for player in odd:
        mira.do(f"+war/invite {typed(player, anywhere=True)}")
        player.do(*choices(player.heard(), "join"))
        assert seat(player).playing, player
    for player in odd:
        sela.do(f"+war/join 1 with {typed(player)}")
        assert seat(sela).side == 0, player
        mira.do(f"+war/captain {typed(player)}")
        assert war.captains == [player.name, "Tomas"]
        sela.do("+war/leave")
        sela.do(choices(sela.do("+war/join 1"), "join")[0])
        assert (seat(sela).playing, seat(sela).side) == (True, 0), player
        player.do("+war/captain Mira")
        sela.do("+war/join 1 with Tomas")
    for player in odd:
        mira.do(f"+war/dismiss {typed(player)}")
        assert not seat(player).playing, player


def offering(war, players):
    """Each joins Mira and offers a token. Returns the tokens."""
    tokens = []
    for player in players:
        player.do("+war/join 1 with Mira")
        tokens.append(war.token(player, 3))
        player.do(f"+war/spend {tokens[-1]}")
    assert offerers() == {player.character.id for player in players}
    return tokens


def offerers():
    return set(Offer.objects.values_list("member__character_id", flat=True))


def test_each_name_can_be_denied_approved_and_given_a_consequence(war, odd):
    tomas = war.to("opening").tomas
    tokens = offering(war, odd)
    for player, token in zip(odd, tokens, strict=True):
        waiting = offerers()
        assert "Too dear." in tomas.do(f"+war/deny {typed(player)} = Too dear."), player
        assert waiting - offerers() == {player.character.id}
        player.do(f"+war/spend {token}")
        tomas.do(f"+war/ok {typed(player)}")
        assert waiting - offerers() == {player.character.id}
    war.to("facts")
    for player in odd:
        tomas.do("+war/facts = offense: Dust settles.")
        tomas.do(f"+war/inflict {typed(player)} = Lamed.")
        assert victims(war) == [seat(player).pk], player


def victims(war):
    state = WarState.load(war.number)
    return [row.victim_id for row in state.standing()]


def test_each_printed_answer_to_a_token_is_for_that_token(war):
    players = [war.cast(name) for name in ("Bram", "Bram", "a=b", "#12", "2", "me", "/x")]
    war.to("opening")
    offering(war, players)
    assert len(choices(war.tomas.do("+war/deny"), "deny")) == len(players)
    for at, player in enumerate(players):
        screen, verb = ("+war/deny", "deny") if at in (0, 2) else ("+war", ("deny", "ok")[at % 2])
        waiting = offerers()
        war.tomas.do(choices(war.tomas.do(screen), verb)[0])
        assert waiting - offerers() == {player.character.id}


def test_a_name_never_stands_for_the_version_of_an_offer(war):
    war.to("opening").mira.do("+war/pause")
    _, refuse = proposed(war.tomas.do("+war"))
    war.cast(refuse.removeprefix("+war/deny ")).do("+war/join 1 with Mira")
    assert "Tomas denies Mira's" in war.tomas.do(refuse)


def test_namesakes_each_suffer_their_own_consequence(war):
    brams = [war.cast("Bram"), war.cast("Bram")]
    war.to("opening")
    offering(war, brams)
    for _ in brams:
        war.tomas.do(choices(war.tomas.do("+war"), "ok")[0])
    war.to("facts")
    first, second = choices(war.tomas.do("+war/inflict Bram = Lamed."), "inflict")
    war.tomas.do(first)
    assert victims(war) == [seat(brams[0]).pk]
    war.tomas.do("+war/facts = offense: Dust settles.")
    war.tomas.do(second)
    war.advance()
    assert Consequence.objects.get().member == seat(brams[1])


def test_a_name_with_an_equals_sign_survives_the_editor(war):
    odd = war.cast("a=b")
    war.to("opening")
    odd.do("+war/join 1 with = Mira")
    odd.do(f"+war/spend {war.token(odd, 3)}")
    war.tomas.do("+war/ok")
    war.to("facts")
    for line in ("+war/inflict a=b", "Lamed.", ":wq"):
        war.tomas.do(line)
    assert victims(war) == [seat(odd).pk]


def test_the_choices_for_a_beginning_that_could_be_two_names_work(war):
    tia, newcomer = war.cast("Tia"), war.cast("Newcomer")
    war.to("opening")
    tia.do("+war/join 1 with Mira")
    offered = choices(newcomer.do("+war/join 1 with t"), "join")
    assert offered == ["+war/join 1 with Tomas", "+war/join 1 with Tia"]
    newcomer.do(offered[1])
    assert seat(newcomer).side == 0
    war.cast("me")
    token = write(newcomer)
    give = steps(newcomer.do(f"+token/give {token} = me"))
    assert "yourself" in refused(newcomer, give[0])
    assert f"You give token {token} to me." in newcomer.do(give[1])


def test_a_watcher_shadows_nobody(war):
    watchers = [war.cast("Bram"), war.cast("Tomas")]
    bram, newcomer = war.cast("Bram"), war.cast("Newcomer")
    mira, tomas = war.to("opening").mira, war.tomas
    for watcher in watchers:
        assert "You are watching" in watcher.do("+war/watch 1")
    newcomer.do("+war/join 1 with Tomas")
    assert (seat(newcomer).playing, seat(newcomer).side) == (True, 1)
    mira.do("+war/terms sides=invited")
    war.both("+war/agree")
    bram.do("+war/join 1 with Mira")
    assert choices(mira.heard(), "invite") == ["+war/invite Bram"]
    mira.do("+war/invite Bram")
    bram.do(f"+war/spend {war.token(bram, 3)}")
    assert "Bram" in tomas.do("+war/ok Bram")
    war.to("facts")
    tomas.do("+war/inflict Bram = Lamed.")
    war.advance()
    assert Consequence.objects.get().member == seat(bram)
    mira.do("+war/captain Bram")
    bram.do("+war/captain Mira")
    assert "Mira dismisses Bram" in flat(mira.do("+war/dismiss Bram"))
    assert [seat(each).watching for each in watchers] == [True, True]


def test_someone_who_asks_is_told_apart_from_a_member_of_that_name(war):
    other = war.cast("Oren")
    war.to("opening").mira.do("+war/terms sides=invited")
    war.both("+war/agree")
    other.do("+war/join 1 with Mira")
    war.mira.do(*choices(war.mira.heard(), "dismiss"))
    assert (seat(war.oren).playing, seat(other).joining) == (True, None)

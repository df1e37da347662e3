"""Invitations, requests for a seat, private stories and blocks."""

import pytest

from oaths import reads
from parley.core import people

from .stories import Story, flat, refused


def seated(host):
    view = reads.status(1, people.actor_of(host.character))
    return [player.name for player in view.players]


@pytest.fixture
def three(cast):
    return cast("Ilse"), cast("Bram"), cast("Cato")


def test_someone_unseated_before_the_deal_comes_back_only_by_invitation(cast):
    story = Story(cast, size=4, start=False)
    story.ilse.do("+story/unseat Dara")
    assert "+story/join" not in story.dara.heard() + story.dara.do("+story 1")
    assert "you need an invitation" in refused(story.dara, "+story/join 1")
    story.dara.logout()
    alt = cast("Alt", alt_of=story.dara)
    assert "you need an invitation" in refused(alt, "+story/join 1")
    alt.logout()
    assert "Only the host" in refused(story.bram, "+story/invite Dara")
    story.ilse.do("+story/invite Dara")
    assert "Next: +story/join 1" in story.dara.login()
    assert "Dara takes a seat" in story.dara.do("+story/join")


def test_with_invited_seats_joining_asks_the_host(three):
    ilse, bram, cato = three
    ilse.do("+story/new The Regency = second, seats=invited")
    assert "has yet to answer" in flat(bram.do("+story/join 1"))
    assert "asked already" in refused(bram, "+story/join 1")
    assert "not playing" in refused(bram, "+story/chat/1 Let me in.")
    cato.do("+story/join 1")
    assert seated(ilse) == ["Ilse"]
    assert "Asking for a seat: Bram and Cato." in ilse.do("+story")
    assert "+story/invite Bram" in ilse.do("+todo")
    assert "+story/dismiss Cato" in flat(ilse.do("+story/invite bram"))
    ilse.do("+story/dismiss Cato")
    assert "is refused. You can take a seat only if the host invites you" in flat(cato.heard())
    assert "you need an invitation" in refused(cato, "+story/join 1")
    assert seated(ilse) == ["Ilse", "Bram"]


def test_the_deal_closes_the_door(cast):
    story = Story(cast, start=False)
    asker, guest = cast("Asker"), cast("Guest")
    story.ilse.do("+story/terms seats=invited")
    asker.do("+story/join 1")
    story.ilse.do("+story/invite Guest")
    story.start()
    for late in (asker, guest):
        assert "The story goes on without" in late.heard()
        assert "Nothing waits on you" in late.do("+todo")
    assert "the table is fixed" in refused(story.ilse, "+story/invite Guest")


def test_a_player_asks_with_one_character_and_the_host_learns_of_no_alt(three, cast):
    ilse, bram, _ = three
    ilse.do("+story/new The Regency = second, seats=invited")
    bram.do("+story/join 1")
    bram.logout()
    alt = cast("Alt", alt_of=bram)
    assert "invites Alt" in ilse.do("+story/invite Alt")
    assert "Another of your characters" in refused(alt, "+story/join 1")
    assert ilse.heard() == ""
    assert "Bram takes a seat" in ilse.do("+story/invite Bram")


def test_a_private_story_is_open_to_a_guest_until_they_decline(three):
    ilse, bram, _ = three
    ilse.do("+story/new The Regency = second, readers=members")
    assert "no story 1" in refused(bram, "+story/join 1")
    ilse.do("+story/invite Bram")
    invitation = bram.heard()
    assert "The Regency" in invitation
    assert "Joining takes an invitation" in invitation
    ilse.do("+oath/personal Fleet = Peace.")
    assert "The terms" not in bram.heard()
    assert "Invited, and yet to answer: Bram." in ilse.do("+story")
    assert "The Regency" in bram.do("+story/list")
    assert "The Regency" in bram.do("+story 1")
    assert "declines" in bram.do("+story/leave")
    assert "no story 1" in refused(bram, "+story 1")
    ilse.do("+story/premise A secret.")
    assert bram.heard() == ""


def test_going_private_shuts_out_watchers_and_those_who_ask(three):
    ilse, bram, cato = three
    ilse.do("+story/new The Regency = second, seats=invited")
    bram.do("+story/join 1")
    cato.do("+story/watch 1")
    ilse.do("+story/terms readers=members")
    assert "request for a seat lapses" in bram.heard()
    ilse.do("+story/premise A secret.")
    assert bram.heard() == cato.heard() == ""


def test_publishing_needs_every_player_even_one_who_has_left(cast):
    story = Story(cast, size=4, start=False)
    story.ilse.do("+story/terms readers=members")
    story.ilse.do("+story/start")
    story.dara.do("+story/leave")
    assert "without the consent of Bram, Cato and Dara" in flat(story.ilse.do("+story/publish"))
    assert "+story/publish" in flat(story.bram.heard())
    story.bram.do("+story/publish")
    story.bram.do("+story/publish no")
    story.cato.do("+story/publish")
    story.dara.do("+story/publish 1")
    assert reads.version(1) is None
    assert "is published" in story.bram.do("+story/publish")
    assert story.document.terms["readers"] == "public"


def test_a_block_keeps_the_whole_player_out_of_the_blockers_story(three, cast):
    ilse, bram, cato = three
    ilse.do("+story/new The Regency")
    bram.do("+story/new The Other")
    ilse.do("+parley/block Bram")
    assert "Ilse is not available" in refused(bram, "+story/invite Ilse")
    assert "is not available" in refused(bram, "+story/join 1")
    bram.logout()
    alt = cast("Alt", alt_of=bram)
    assert "is not available" in refused(alt, "+story/join 1")
    assert "Ilse" not in ilse.heard()
    cato.do("+story/join 1")
    ilse.do("+story/host Cato")
    assert "is not available" in refused(alt, "+story/join 1")
    ilse.do("+story/leave")
    assert "Alt takes a seat" in alt.do("+story/join 1")


def test_blocking_a_host_declines_their_invitation(three):
    ilse, bram, _ = three
    ilse.do("+story/new The Regency")
    ilse.do("+story/invite Bram")
    assert "+story/join 1" in bram.do("+todo")
    bram.do("+parley/block Ilse")
    assert "Bram declines the invitation" in ilse.heard()
    assert "Nothing waits on you" in bram.do("+todo")


def test_a_deleted_hosts_invitation_lapses_and_the_player_can_still_be_blocked(three, cast):
    ilse, bram, _ = three
    ilse.do("+story/new The Regency = second, readers=members")
    ilse.do("+story/invite Bram")
    ilse.delete()
    assert "Nothing waits on you" in bram.do("+todo")
    assert "You have blocked Ilse" in bram.do("+parley/block Ilse")
    remade = cast("Remade", alt_of=ilse)
    remade.do("+story/new Another")
    assert "Bram is not available" in refused(remade, "+story/invite Bram")


def test_in_a_shared_story_play_goes_on_and_only_talk_stops(cast):
    story = Story(cast)
    story.ilse.do("+parley/block Bram")
    story.open()
    assert "Bram objects" in flat(story.ilse.heard())
    for line in ("+story/chat Rude.", "+purse/ask Ilse = Rude?", "+purse/answer Ilse = Rude!"):
        assert "Rude" in story.bram.do(line)
    assert "nudges Ilse" in story.bram.do("+story/nudge")
    assert story.ilse.heard() == ""
    assert "Rude." in story.cato.heard()
    story.ilse.logout()
    later = story.ilse.login() + story.ilse.do("+story/catchup") + story.ilse.do("+story/chat")
    assert "Rude" not in later
    assert "nudges" not in later
    story.cato.do("+story/chat Polite.")
    assert "Polite." in story.ilse.heard()


def test_the_talk_of_a_blocked_characters_alt_is_heard(cast):
    story = Story(cast)
    story.bram.logout()
    cast("Alt", alt_of=story.bram, online=False)
    story.bram.login()
    story.ilse.do("+parley/block Alt")
    story.bram.do("+story/chat Who, me?")
    assert "Who, me?" in story.ilse.heard()

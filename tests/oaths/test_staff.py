"""`+storyadmin`, and the services behind the staff desk."""

import re

import pytest
from django.contrib.auth.models import Permission

from oaths.models import Look, Text
from oaths.services import audit, staff
from parley.core import people
from parley.core.errors import Refusal
from tests.support.state import snapshot

from .stories import Story, flat, refused


@pytest.fixture
def root(cast):
    return cast("Root", staff=True)


def trust(player):
    player.account.user_permissions.add(Permission.objects.get(codename="view_secrets"))


def test_only_staff_have_the_desk(cast):
    story = Story(cast)
    assert "not available" in story.ilse.do("+storyadmin/end 1 = Mine.")
    with pytest.raises(Refusal, match="Only staff"):
        staff.end(actor=people.actor_of(story.ilse.character), number=1, reason="Mine.")


def test_staff_have_the_hosts_powers_with_a_reason_on_record(cast, root):
    story = Story(cast, size=4, start=False)
    assert "Give a reason" in refused(root, "+storyadmin/start 1")
    story.cato.do("+story/post Spam.")
    root.do("+storyadmin/start 1 = Asked to.")
    story.open()
    assert "must finish first" in refused(root, "+storyadmin/unseat 1 Bram = Banned.")
    lines = ["skip 1 Bram", "unseat 1 Bram", "host 1 Dara", "length 1 9", "remove 1 1", "end 1"]
    for line in lines:
        root.do(f"+storyadmin/{line} = Because {line}.")
        assert f"Because {line}." in story.cato.heard()
    document = story.document
    assert [event.kind for event in document.chronicle].count("staff") == 7
    assert (document.phase, document.length, document.conflicts[0].phase) == ("ended", 9, "voided")
    assert [(p.left, p.host) for p in document.players[1::2]] == [(True, False), (False, True)]
    assert [note.kind for note in document.board] == ["act"]
    assert audit.check() == []


def test_halting_voids_open_conflicts_and_lets_betrayals_lapse(cast, root):
    story = Story(cast, size=4)
    story.win("1 Fleet, 1 Faith")
    story.bids("2 Coin", "none", story.cato, story.dara)
    root.do("+storyadmin/halt 1 = The game is closing.")
    first, second = story.document.conflicts
    assert (first.phase, first.betrayals[0].payment) == ("settled", "lapsed")
    assert (second.phase, second.winner, story.document.phase) == ("voided", None, "ended")
    assert audit.check() == []


def test_the_queue_lists_stuck_and_appealed_stories(cast, clock, root):
    story = Story(cast)
    story.open()
    story.ilse.do("+bid 1 Fleet")
    story.ilse.do("+story/appeal = He is gone.")
    clock.advance(days=4)
    assert "4 days appealed, awaits Bram" in flat(root.do("+storyadmin"))
    root.do("+storyadmin/answer 1 = Skip him.")
    assert "appealed" not in root.do("+storyadmin")


def test_a_hidden_word_leaves_the_oath_the_board_and_the_chronicle(cast, root):
    story = Story(cast)
    story.win("1 Fleet, 1 Faith")
    story.bram.do("+oath/rewrite fathers = RUDEWORD")
    entry = re.search(r"Entry (\d+)", root.do("+storyadmin/texts 1 RUDEWORD"))[1]
    root.do(f"+storyadmin/hide 1 {entry} = Abuse.")
    Text.objects.update(original="")  # Kept for undoing it.
    assert "RUDEWORD" not in repr(snapshot())


def test_secrets_need_their_own_permission_and_each_look_is_logged(cast, root):
    story = Story(cast, Ilse="4 Fleet, 3 Faith")
    story.open()
    story.ilse.do("+bid 1 Fleet, 2 Faith")
    assert "a permission of their own" in refused(root, "+storyadmin/secrets 1 = Curious.")
    trust(root)
    reply = root.do("+storyadmin/secrets 1 = A complaint.")
    assert "3 Faith" in reply
    assert "Ilse bids 2 Faith, 1 Fleet" in reply
    assert list(Look.objects.values_list("by", "reason")) == [("Root", "A complaint.")]


def test_staff_with_a_seat_through_any_character_get_no_inside_view(cast, root):
    trust(root)
    root.do("+story/new Mine")
    assert "closed to you" in refused(root, "+storyadmin/secrets 1 = Mine.")
    root.logout()
    assert "closed to you" in refused(cast("Alt", alt_of=root), "+storyadmin/secrets 1 = Not me.")

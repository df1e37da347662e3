"""Twin games: no mail holds a secret, not even one of its reader's own."""

import re

import pytest

from oaths.models import Seat
from parley.commands.post import review
from parley.post.models import Noted
from tests.oaths import twins as story_twins
from tests.support import post
from tests.wars.twins import observe


@pytest.fixture(autouse=True)
def _at_once(settings):
    """The twins' clock is stopped."""
    settings.PARLEY_NOTIFY_DELAY_SECONDS = 0
    settings.PARLEY_NOTIFY_PER_DAY = 20


def sent(smtp):
    post.tick()
    return sorted((m.to, m.subject, re.sub(r"unsubscribe/\S+", "", m.text)) for m in smtp.take())


def test_a_wars_mail_is_the_same_whatever_is_secret(cast, monkeypatch, office, smtp):
    def play(war, secret):
        office.sign_up(war.to("spending").tomas, war.mira, war.sela, stay=True)
        war.sela.do("+war/act theirfacts = She digs in.")
        war.to("facts")
        if secret:
            war.tomas.do("+war/highrisk using wits = A secret plan.")
            war.token(war.tomas, 4)
            cast("Vey", alt_of=war.oren, online=False)
        war.sela.logout()
        war.mira.logout()
        if secret:
            war.oren.do("+war/team A secret word.")
            war.tomas.do("+war/team Another.")
        war.tomas.do("+war/continue")
        war.tomas.logout()
        mails = sent(smtp)
        war.mira.login()
        war.mira.do("+war/inflict Sela = Her spade breaks.")
        war.mira.do("+war/continue")
        return mails + sent(smtp)

    one, other = observe(cast, monkeypatch, play)
    assert one == other
    assert [to[0][:4] for to, _, _ in one] == ["mira", "sela", "toma"]


@pytest.mark.parametrize("secret", story_twins.CASES)
def test_a_storys_mail_is_the_same_whatever_is_secret(cast, monkeypatch, office, smtp, secret):
    def look(story):
        """All that the two parties would be sent, had they seen none of it."""
        idle = not story.awaited
        if idle:
            story.eli.do("+conflict/object Ilse = And another thing.")
        for player in (story.ilse, story.bram):
            player.logout()
        Noted.objects.all().delete()
        review.schedule()
        mails = sent(smtp)
        for player in (story.ilse, story.bram):
            player.login()
        if idle:
            story.eli.do("+conflict/withdraw")
            Seat.objects.update(cooling={})
        return mails

    def before(story):
        office.sign_up(story.ilse, story.bram, stay=True)

    one, other = story_twins.observe(cast, monkeypatch, secret, look, before=before)
    assert one == other
    assert one[-1]

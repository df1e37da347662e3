"""
What is played while the Server is killed: wars and stories, one after another, without end.

Every line changes something that `states` reads. A word in capitals stands for what differs between
two databases, and is looked up as the line is typed.
"""

import itertools
import re

from oaths import models as oaths
from parley.core.record.models import Appeal
from parley.post.models import Address
from wars import models as wars

from ..positions import SWORN, WARRIORS, lines_of

#: One for each script, since both are played at once.
STAFF = ("Warden", "Reeve")
PLAYERS = (*WARRIORS, *SWORN)
#: She is invited to every game, and never logs in.
ABSENT = "Sela"
TITLE = "The Salt Road"

SIGNING_UP = """
    {name}> +parley/email {name}@example.org
    {name}> +parley/confirm CODE
"""
WAR = """
    Mira> +war/begin Tomas = {title}
    Tomas> +war/accept Mira
    Mira> +war/conflict = Who holds the salt road.
    Tomas> +war/conditions = Nobody dies.
    Mira> +war/terms chest=10, sides=invited, readers=members
    Mira> +war/agree
    Tomas> +war/agree
    Mira> +war/name The Fleet
    Mira> +war/invite Oren
    Oren> +war/join WAR with Mira
    Tomas> +war/invite Sela
    Oren> +war/pose :rows to the frod.
    Oren> +war/fix frod = ford
    Tomas> +war/scene At the ford = We met there, {i}.
    Warden> +waradmin/hide WAR WARPOSE = Abuse.
    Warden> +waradmin/unhide WAR WARPOSE = It was not.
    Oren> +parley/away 3
    Oren> +contest Tomas using wits = I jeer, {i}.
    Tomas> +contest/decline = Not here.
    Mira> +contest Tomas using force = I slap him, {i}. Success: It lands. Failure: He ducks.
    Tomas> +contest/accept
    Tomas> +contest/push = He steps aside.
    Mira> +contest/push = She follows.
    Mira> +contest/done
    Tomas> +contest/done
    Mira> +war/highrisk using force
    Mira> Storm ford {i}.
    Mira> We cross.
    Mira> :wq
    Tomas> +war/ok
    Tomas> +war/ready/hold
    Tomas> +war/act yourfacts = Hold {i}.
    Mira> +war/act yourfacts = Push {i}.
    Oren> +war/act theirfacts = Cut the ropes.
    Mira> +war/ready/hold
    Tomas> +war/ready
    Tomas> +war/lowrisk using wits = Wait. Success: They tire. Failure: We do.
    Tomas> +war/cancel
    Tomas> +war/medrisk using force = Strike. Success: They flee. Failure: We do.
    Mira> +war/addfact The gate burns.
    Tomas> +war/strike 1 = It is stone.
    Tomas> +war/inflict Oren = His horse is lamed.
    Tomas> +war/facts
    Tomas> The ford runs red, {i}.
    Tomas> :wq
    Mira> +war/continue
    Tomas> +war/continue
    Mira> +war/deny
    Tomas> +war/lowrisk using force = Again. Success: They flee. Failure: We do.
    Mira> +war/deny
    Tomas> +war/lowrisk using grace = Once more. Success: They flee. Failure: We do.
    Mira> +war/deny
    Tomas> +war/press
    Mira> +war/ready
    Tomas> +war/ready
    Mira> +war/continue
    Tomas> +war/continue
    Oren> +consequences/resolve {i} = It heals.
    Mira> +war/dismiss Oren
    Oren> +parley/block Tomas
    Oren> +parley/unblock Tomas
    Oren> +parley/appeal = He would not stop.
    Warden> +waradmin/appeals WARAPPEAL = He will now.
    Mira> +war/end
    Tomas> +war/end
    Tomas> +war/epilogue :goes home.
    Mira> +war/publish/WAR
    Tomas> +war/publish/WAR
    Oren> +war/publish/WAR
    Mira> +war/shelve WAR
"""
GATHERING = """
    Ilse> +story/new Regency {i} = first
    Ilse> +story/terms seats=invited, readers=members
    Ilse> +story/premise The Regent is missing.
    Ilse> +story/invite Sela
    Ilse> +story/invite Bram
    Ilse> +story/invite Cato
    Bram> +story/join STORY
    Cato> +story/join STORY
    Ilse> +oath/swear Fleet = I will hold the straits.
    Bram> +oath/swear Faith = I will crown the heir.
    Cato> +oath/swear Coin = I will buy the council.
    Ilse> +story/dismiss Sela
    Ilse> +story/start
    Bram> +story/pose :kneels at the atlar.
    Bram> +story/fix atlar = altar
    Cato> +story/scene At the mint = We met there, {i}.
    Reeve> +storyadmin/hide STORY STORYPOSE = Abuse.
    Reeve> +storyadmin/unhide STORY STORYPOSE = It was not.
    Cato> +parley/appeal = I must go.
    Reeve> +storyadmin/appeals STORYAPPEAL = Go well.
    Cato> +parley/away 2
"""
CONFLICT = """
    {b}> +conflict/object {a} = Not while I stand.
    {a}> +bid 1 {ours}
    {a}> +bid 2 {ours} = All that I have.
    {b}> +bid 1 {theirs}
    {b}> +conflict/describe
    {b}> A little of mine.
    {b}> :wq
    {a}> +conflict/conclude It is done.
    {a}> +conflict/keep {ours}
    {a}> +story/outcome
"""
ENDING = """
    Ilse> +story/end
    Bram> +story/epilogue :takes orders.
    Ilse> +story/publish/STORY
    Bram> +story/publish/STORY
    Cato> +story/publish/STORY
    Cato> +story/shelve STORY
"""


def _signing_up(names):
    for name in names:
        yield from lines_of(SIGNING_UP.format(name=name))


def war_lines():
    yield from _signing_up(WARRIORS)
    for i in itertools.count(1):
        yield from lines_of(WAR.format(i=i, title=TITLE))


def story_lines():
    yield from _signing_up(SWORN)
    ring = [("Ilse", "Fleet"), ("Bram", "Faith"), ("Cato", "Coin"), ("Ilse", "Fleet")]
    for i in itertools.count(1):
        yield from lines_of(GATHERING.format(i=i))
        for (a, ours), (b, theirs) in itertools.pairwise(ring):
            yield from lines_of(CONFLICT.format(a=a, b=b, ours=ours, theirs=theirs))
        yield from lines_of(ENDING)


def filled(line, database):
    def latest(model, column="pk", **where):
        return str(getattr(model.objects.using(database).filter(**where).latest("pk"), column))

    words = {
        "WAR": lambda: latest(wars.War, title=TITLE),
        "STORY": lambda: latest(oaths.Story),
        "WARPOSE": lambda: latest(wars.Entry, kind="posed"),
        "STORYPOSE": lambda: latest(oaths.Entry, kind="posed"),
        "WARAPPEAL": lambda: latest(Appeal, name="Oren"),
        "STORYAPPEAL": lambda: latest(Appeal, name="Cato"),
        "CODE": lambda: latest(Address, "code", account__username=line.partition(">")[0]),
    }
    return re.sub(r"\b[A-Z]{3,}\b", lambda found: words[found[0]](), line)

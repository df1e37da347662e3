"""A story in its second act, with a full board and no conflict open."""

from collections.abc import Callable
from typing import Any

from oaths.services import betrayals, board, conflicts, door, fulfilling, gathering, swearing, terms
from oaths.services.base import scenes
from oaths.state import StoryState
from parley.core.people import Actor

TITLE = "The Winter Regency"

#: Each player's Personal Aspect and Oath, then the Aspect, target and words of their Targeted Oath.
OATHS = {
    "Maren": (
        ("Seal", "I will keep the throne for the child queen."),
        ("Archive", "Osric", "I will prove to everyone that Osric forged the will."),
    ),
    "Dacre": (
        ("Garrison", "My soldiers will never draw steel on citizens."),
        ("Debts", "Maren", "Maren will pay my men what the crown owes them."),
    ),
    "Tamsin": (
        ("Granary", "I will feed the city until spring."),
        ("Rumour", "Dacre", "Dacre will answer for my brother."),
    ),
    "Osric": (
        ("Choir", "I will crown whom heaven chooses."),
        ("Relic", "Tamsin", "I will bring Tamsin home to the faith."),
    ),
}


class Script:
    def __init__(self) -> None:
        first, *others = OATHS
        self.number = gathering.create(
            actor=Actor(0, first, f"computer:{first}"), title=TITLE, computer=True
        )
        self._actors = {first: StoryState.load(self.number).players[0].actor}
        for name in others:
            self._actors[name] = self.do(first, door.seat_computer, name=name)
        for name, ((aspect, personal), (other, target, targeted)) in OATHS.items():
            self.do(name, swearing.personal, aspect=aspect, text=personal)
            self.do(name, swearing.targeted, aspect=other, who=self.who(target), text=targeted)
        self.do(first, terms.set_length, conflicts=9)
        self.do(first, gathering.start)

    def who(self, name: str) -> int:
        return self._actors[name].id

    def do(self, player: str, service: Callable[..., Any], **arguments: Any) -> Any:
        return service(actor=self._actors[player], number=self.number, **arguments)

    def say(self, player: str, service: Callable[..., None], text: str, **arguments: Any) -> None:
        self.do(player, service, text=text, **arguments)

    def bid(self, player: str, offer: str, text: str) -> None:
        self.say(player, conflicts.bid, text, offer=offer)

    def rewrite(self, player: str, old: str, new: str) -> None:
        self.do(player, betrayals.rewrite, old=old, new=new)


def play() -> int:
    story = Script()
    story.say("Maren", board.post, "The king is nine days dead. The queen is six years old.")
    story.say("Dacre", board.post, "The river froze last night. No more barges until March.")
    story.say("Osric", board.post, "The will names a regent, but the name is in a different ink.")
    story.do("Maren", board.pin, note=2)
    for scene in (_the_keys, _the_tomb, _the_queue, _the_crowning, _the_loaves):
        scene(story)
    return story.number


def _the_keys(story: Script) -> None:
    story.say("Maren", conflicts.assert_claim, "I take the granary keys for the crown.", note=3)
    story.say(
        "Tamsin", conflicts.object_to, "You may take them off my belt.", who=story.who("Maren")
    )
    story.bid("Maren", "1 Seal, 2 Granary", "I have a warrant, and two of her own weighmen.")
    story.bid(
        "Tamsin",
        "2 Choir, 2 Archive",
        "The choirboys I feed sit down on the steps. Her clerk finds my charter, and reads it out.",
    )
    story.say("Tamsin", conflicts.conclude, "I keep the keys, by promising the court a share.")
    story.rewrite("Tamsin", "feed", "ration")
    story.rewrite("Maren", "everyone", "myself")
    story.say("Maren", board.note_conflict, "Tamsin's weighmen say that the bottom bins are sand.")


def _the_tomb(story: Script) -> None:
    story.say("Dacre", conflicts.assert_claim, "I open the king's tomb, to see his hand.", note=4)
    story.say("Osric", conflicts.object_to, "Not while I am bishop.", who=story.who("Dacre"))
    story.bid("Dacre", "1 Garrison, 2 Relic", "One sapper, and two vergers who have lost faith.")
    story.bid("Osric", "1 Garrison, 2 Seal", "His own sergeant bars the door, under royal writ.")
    story.say("Osric", scenes.pose, ":stands on the tomb itself, in his nightshirt, with a candle.")
    story.do("Dacre", conflicts.choose, choice="win")
    story.say("Dacre", conflicts.conclude, "The lid comes off. There is no ink on his fingers.")
    story.rewrite("Osric", "faith", "scaffold")
    story.say("Dacre", board.note_conflict, "The king was buried without his ring. Who has it?")
    story.say("Tamsin", board.post, "A ring like that bought six sacks on Tuesday.", builds_on=8)


def _the_queue(story: Script) -> None:
    story.say("Tamsin", conflicts.assert_claim, "I cut the barracks to half bread.", note=6)
    story.say(
        "Dacre", conflicts.object_to, "Then my men will fetch their own.", who=story.who("Tamsin")
    )
    story.bid(
        "Tamsin",
        "1 Rumour, 2 Relic, 1 Garrison",
        "Word goes round that the saint wept. By dawn the queue is a procession, with a drummer.",
    )
    story.bid("Dacre", "2 Granary", "Two of her carters know a back door.")
    story.say("Tamsin", conflicts.conclude, "The crowd holds the door, until somebody panics.")
    story.rewrite("Dacre", "never", "seldom")
    story.rewrite("Tamsin", "city", "loyal")
    story.say("Dacre", board.post, "Four dead at the granary. I have their names.", builds_on=10)


def _the_crowning(story: Script) -> None:
    story.say("Osric", conflicts.assert_claim, "I crown the king's cousin at midnight mass.")
    story.say(
        "Maren", conflicts.object_to, "I walk in with the queen asleep.", who=story.who("Osric")
    )
    story.bid("Osric", "3 Choir", "Ninety voices begin the anthem. It cannot be stopped halfway.")
    story.bid(
        "Maren",
        "2 Garrison, 2 Rumour",
        "Guards line the nave, and every pew has heard about the ring.",
    )
    story.say("Maren", conflicts.conclude, "The child wakes and waves. The choir sings it to her.")
    story.say(
        "Osric",
        scenes.attach,
        'Maren finds him folding the cope. "You might have warned me," he says.\n\n'
        '"You might have warned her," says Maren. "She was up past her bedtime."',
        title="In the vestry",
    )
    story.say("Maren", fulfilling.leverage, "I will crown whom Maren chooses.", aspect="Choir")
    story.say("Osric", board.note_conflict, "The cousin left by the north gate, with forty horse.")


def _the_loaves(story: Script) -> None:
    story.say("Osric", conflicts.assert_claim, "I denounce Tamsin as a hoarder.", note=6)
    story.say("Tamsin", conflicts.object_to, "Come and count it, then.", who=story.who("Osric"))
    story.bid("Osric", "1 Relic, 1 Granary", "I bring the saint's own scales, and a sack of sand.")
    story.bid("Tamsin", "2 Debts, 1 Seal", "Every witness he calls owes me money.")
    story.say("Tamsin", conflicts.conclude, "He blesses the bins. I stop pretending they'll last.")
    story.rewrite("Tamsin", "spring", "Candlemas")
    story.say(
        "Tamsin",
        fulfilling.fulfill,
        "At Candlemas everyone on my list is alive. It was a longer list once.",
        aspect="Granary",
    )
    story.say("Maren", board.post, "Campfires on the north road. More than forty.", builds_on=14)
    story.do("Maren", board.pin, note=17)

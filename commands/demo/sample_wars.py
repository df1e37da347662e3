"""The sample wars, written out one move at a time."""

from collections.abc import Callable, Mapping
from typing import Any

from wars.models import Consequence
from wars.practice import scenario
from wars.practice.scenario import Kit
from wars.rules.counters import Bucket
from wars.rules.roll import Risk
from wars.services import (
    answers,
    cashouts,
    challenges,
    clocks,
    endings,
    fact_drafts,
    members,
    openings,
    texts,
    turns,
)
from wars.services.base import scenes
from wars.state import WarState

# Shorthand for writing out a sample war, one move at a time.


class Script:
    """`cast` is in seating order: the challenger, the rival, then a member for each by turns."""

    def __init__(self, title: str, cast: Mapping[str, Kit], conflict: str, conditions: str) -> None:
        self.captains = first, second = list(cast)[:2]
        with WarState.create(scenario.computer(first), sample=True) as war:
            seated = {n: scenario.seat(war, scenario.computer(n), kit) for n, kit in cast.items()}
            war.actor = seated[first][0].actor
            challenges.challenge(war, seated[first][0], seated[second][0], title)
        self.number = war.number
        self._actors = {name: member.actor for name, (member, _) in seated.items()}
        self._tokens = {name: token for name, (_, token) in seated.items()}
        self.do(second, challenges.accept)
        self.do(first, texts.write, kind="conflict", text=conflict)
        self.do(second, texts.write, kind="conditions", text=conditions)
        self.both(texts.agree)
        for at, name in enumerate(list(cast)[2:]):
            self.do(name, members.join, side=at % 2)

    def do(self, name: str, service: Callable[..., object], **arguments: Any) -> None:
        service(actor=self._actors[name], number=self.number, **arguments)

    def both(self, service: Callable[..., None]) -> None:
        for name in self.captains:
            self.do(name, service)

    def cash_out(self, name: str) -> None:
        self.do(name, cashouts.offer, token_id=self._tokens[name])
        self._approve(name)

    def attack(
        self, name: str, risk: Risk, using: str, *, intent: str, success: str, failure: str
    ) -> None:
        text = f"{intent}\nSuccess: {success}\nFailure: {failure}"
        self.do(name, openings.declare, risk=risk, using=using, text=text)
        self._approve(name)

    def act(self, name: str, into: Bucket, text: str) -> None:
        self.do(name, turns.act, into=into, text=text)

    def pose(self, name: str, text: str) -> None:
        self.do(name, scenes.pose, text=text)

    def settle(self, *facts: str) -> None:
        self.both(turns.ready)
        self.do(self.captains[0], texts.write, kind="facts", text="\n".join(facts))
        self.both(turns.sign_facts)

    def resolve(self, name: str, text: str) -> None:
        """End their one consequence."""
        (borne,) = Consequence.objects.filter(turn__game=self.number, member__name=name)
        self.do(name, fact_drafts.end, key=borne.pk, text=text)

    def _approve(self, name: str) -> None:
        side = list(self._actors).index(name) % 2
        self.do(self.captains[1 - side], answers.approve)


# A finished war.


BRIDGE_TITLE = "The Tolls of Greywater Bridge"

BRIDGE_CAST = {
    "Ysolde": Kit(10, {"wits": 7, "force": 3}, item="Tide Tables", gift="Plain Speaking"),
    "Corrigan": Kit(
        4,
        {"force": 7, "resolve": 6, "grace": 3, "wits": 4},
        item="Old Bess",
        gift="Long Memory",
        token=("The gatehouse, rebuilt", "New oak, and a second portcullis behind the first.", 9),
    ),
    "Piet": Kit(
        4, {}, token=("Nine eel boats", "Tarred black, and sunk in the reeds until wanted.", 6)
    ),
    "Anneke": Kit(10, {}),
}


def bridge() -> int:
    war = Script(
        BRIDGE_TITLE,
        BRIDGE_CAST,
        conflict=(
            "Baron Corrigan has tripled the toll on the only bridge in forty miles.\n"
            "If Ysolde's side wins, the bridge is free for a generation. If Corrigan wins, "
            "the toll stands, and the towns give up their charter."
        ),
        conditions="Nobody dies, and the bridge stays standing. The war ends after four turns.",
    )
    war.cash_out("Piet")
    war.cash_out("Corrigan")
    for turn in (_the_ford, _the_market, _the_letter, _the_flood):
        turn(war)
    war.both(endings.end)
    _afterwards(war)
    return war.number


def _the_ford(war: Script) -> None:
    war.attack(
        "Ysolde",
        Risk.MED,
        "wits and Tide Tables",
        intent="At the lowest ebb of the year I walk sixty wagons across the sands, toll-free.",
        success="The harvest reaches market, and every carter learns the way.",
        failure="The tide takes the wagons while the Baron's men watch from the parapet.",
    )
    war.act("Ysolde", Bucket.YOURFACTS, "Ysolde wades ahead, marking firm sand with willow wands.")
    war.act("Anneke", Bucket.YOURFACTS, "Sister Anneke rings the flood bell a full hour early.")
    war.act("Piet", Bucket.YOURFACTS, "Piet sits down in midstream and lights his pipe. They stay.")
    war.act("Corrigan", Bucket.THEIRFACTS, "The Baron lets them land, and buys up every stall.")
    war.pose(
        "Corrigan",
        ":watches the last wagon climb the bank, and has his clerk write down the name on it.\n\n"
        '"Sixty," he says. "I shall remember every one."',
    )
    war.settle(
        "offense: The ford is marked, and has a name: Ysolde's Stair.",
        "offense: The Baron's toll clerks have had nothing to count for a week.",
        "offense > Anneke: Nobody in the valley will trust her bell again.",
        "defense: The far landing is on the Baron's land.",
    )


def _the_market(war: Script) -> None:
    war.attack(
        "Corrigan",
        Risk.HIGH,
        "force and Old Bess",
        intent="I drag my grandfather's bombard to the far landing and aim it down the ford.",
        success="No carter will cross, and I never have to fire it.",
        failure="It sinks to the axles, and children climb on it.",
    )
    war.act("Corrigan", Bucket.YOURSCORE, "He sells safe-conducts, at a penny under the toll.")
    war.act("Ysolde", Bucket.YOURFACTS, "Ysolde takes the gunner's mother a goose, and listens.")
    war.settle(
        "offense: The ford is empty by day.",
        "offense > Ysolde: The carters blame her for the lost week, and say so in council.",
        "defense: Old Bess has been cracked since the Baron's christening.",
        "defense cancels 2: She pays the carters out of her own dowry chest.",
    )


def _the_letter(war: Script) -> None:
    war.do(
        "Ysolde",
        scenes.attach,
        title="A goose for the gunner's mother",
        text=(
            "Ysolde sets the bird on the table. The old woman looks at it for a long time.\n\n"
            '"He has never fired her, you know. His father forbade it."\n\n'
            '"Why?"\n\n'
            '"Put your ear to the barrel some frosty night," she says, and goes to find a knife.'
        ),
    )
    war.attack(
        "Ysolde",
        Risk.LOW,
        "grace with Plain Speaking",
        intent="I go to the Queen's assize and ask who gave him the bridge in the first place.",
        success="The judge sends for his title deeds.",
        failure="The judge dines with the Baron, and I am left in the corridor.",
    )
    war.act("Ysolde", Bucket.YOURSCORE, "She gives up on the judge, and wins over the gallery.")
    war.settle(
        "Three days of rain. The river begins to rise.",
        "offense: A ballad about the toll is being sung in the capital.",
        "defense: The Baron's title is confirmed, under seal.",
        "defense > Ysolde: She is fined for contempt, and cannot pay.",
    )


def _the_flood(war: Script) -> None:
    war.attack(
        "Corrigan",
        Risk.MED,
        "resolve with Long Memory",
        intent="The ford is under ten feet of water. I shut my gates and wait, as my father did.",
        success="The towns come to me hungry, with their charter in their hands.",
        failure="They find that they can live without the bridge.",
    )
    war.act("Piet", Bucket.YOURFACTS, "Piet lashes the eel boats together and planks them over.")
    war.act("Anneke", Bucket.THEIRFACTS, "Anneke claims the abbey's tithe on all that floats.")
    war.act("Ysolde", Bucket.YOURSCORE, "Ysolde pays it in eels, live, at the abbey door.")
    war.settle(
        "offense: The Baron keeps his gatehouse, and his pride.",
        "defense: There is a ferry at Greywater now, and the towns own it.",
        "defense: The toll board hangs over the fireplace at the Eel and Lantern.",
    )


def _afterwards(war: Script) -> None:
    war.resolve("Anneke", "In March the river really does come, and her bell saves the village.")
    epilogues = {
        "Ysolde": "She works off her fine as the ferry's first toll-keeper, and charges nothing.",
        "Corrigan": "He lowers the toll by a farthing, and tells everyone that it was his idea.",
        "Piet": "He never does get his boats back.",
    }
    for name, text in epilogues.items():
        war.do(name, scenes.epilogue, text=text)


# A war under way. It is paused, so that it neither troubles staff nor can be claimed.


PEPPER_TITLE = "The Pepper Fleet"

PEPPER_CAST = {
    "Lucan": Kit(
        7,
        {"grace": 6, "force": 4},
        gift="Good Credit",
        token=("A friend at the Customs House", "Third desk from the stove. He likes quinces.", 3),
    ),
    "Oriel": Kit(10, {"wits": 7, "resolve": 3}, item="Carrier Pigeons"),
    "Fenn": Kit(10, {}),
}


def pepper() -> int:
    war = Script(
        PEPPER_TITLE,
        PEPPER_CAST,
        conflict=(
            "The pepper fleet is five weeks late, and two houses have promised the same cargo to "
            "the Doge. The winner supplies the palace for ten years. The loser sells its warehouse."
        ),
        conditions=(
            "Money and gossip only: no knives, and no fires. The war ends after six turns.\n"
            "This is a sample war. Its captains have paused it, and will not be back."
        ),
    )
    war.cash_out("Lucan")
    war.attack(
        "Lucan",
        Risk.LOW,
        "grace with Good Credit",
        intent="I call on every grocer in the city, and buy their pepper on a handshake.",
        success="By Friday the only pepper in town is mine.",
        failure="They compare notes, and the price doubles before I am halfway round.",
    )
    war.act("Oriel", Bucket.YOURFACTS, "Oriel has a boy follow him, and note every door.")
    war.act("Fenn", Bucket.YOURFACTS, "Fenn hires the same boy for a penny more.")
    war.act("Lucan", Bucket.YOURSCORE, "Lucan sends the Doge's cook one perfect pound, as a gift.")
    war.settle(
        "offense: House Lucan holds eleven sacks, which is all there is.",
        "offense: The palace kitchen is on his side.",
        "defense > Lucan: He owes forty grocers, and it all falls due on the same day.",
    )
    war.attack(
        "Oriel",
        Risk.HIGH,
        "wits and Carrier Pigeons",
        intent="A pigeon lands on the Exchange roof with word that the fleet has been sighted.",
        success="The price collapses, and Lucan's sacks are worth less than he owes.",
        failure="Someone recognises the pigeon.",
    )
    war.act("Fenn", Bucket.YOURFACTS, "Fenn asks, loudly, why a bird from the sea is so dry.")
    war.act("Lucan", Bucket.THEIRFACTS, "Lucan strolls on to the floor, yawns, and keeps buying.")
    war.act("Oriel", Bucket.YOURSCORE, "Oriel sells pepper that she doesn't have, for May.")
    war.both(clocks.pause)
    return war.number

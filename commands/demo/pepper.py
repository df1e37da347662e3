"""A war under way. It is paused, so that it neither troubles staff nor can be claimed."""

from wars.practice.scenario import Kit
from wars.rules.counters import Bucket
from wars.rules.roll import Risk
from wars.services import clocks

from .script import Script

TITLE = "The Pepper Fleet"

CAST = {
    "Lucan": Kit(
        7,
        {"grace": 6, "force": 4},
        gift="Good Credit",
        token=("A friend at the Customs House", "Third desk from the stove. He likes quinces.", 3),
    ),
    "Oriel": Kit(10, {"wits": 7, "resolve": 3}, item="Carrier Pigeons"),
    "Fenn": Kit(10, {}),
}


def play() -> int:
    war = Script(
        TITLE,
        CAST,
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

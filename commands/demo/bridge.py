"""A finished war."""

from wars.practice.scenario import Kit
from wars.rules.counters import Bucket
from wars.rules.roll import Risk
from wars.services import endings
from wars.services.base import scenes

from .script import Script

TITLE = "The Tolls of Greywater Bridge"

CAST = {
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


def play() -> int:
    war = Script(
        TITLE,
        CAST,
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

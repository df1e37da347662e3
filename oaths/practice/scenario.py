"""The practice story's cast, and their stock of lines."""

from dataclasses import dataclass

TITLE = "The Empty Throne"
MOST_CONFLICTS = 8  # After this many, the coach calls the end whatever has been fulfilled.


@dataclass(frozen=True)
class Part:
    """`oaths` is Aspect and words, the Personal Oath first. The first rules use only that."""

    oaths: tuple[tuple[str, str], tuple[str, str]]
    claims: tuple[str, ...]
    objections: tuple[str, ...]
    descriptions: tuple[str, ...]
    outcomes: tuple[str, ...]
    suggestion: str
    betrayal: str
    dictation: str
    fulfilment: str
    epilogue: str


CAST = {
    "Abbess": Part(
        oaths=(("Faith", "I will shelter the poor."), ("Relics", "The Banker will beg for mercy.")),
        claims=("I lock the crown in my chapel.", "I declare a fast, and shut the markets."),
        objections=("Not without the Church's blessing.", "I stand in the doorway, and pray."),
        descriptions=(
            "Your own people come to me for confession. They tell me a great deal.",
            "I ring the bell, and you would be surprised who answers.",
        ),
        outcomes=("The bells ring, and the square goes down on its knees.",),
        suggestion="You break your word in public, and ask my pardon for it.",
        betrayal="I do it, with my hood up. That night I cannot pray.",
        dictation="I will obey the abbey in all things.",
        fulfilment="It is done. Let them say that it was a miracle.",
        epilogue="The Abbess outlives everyone, and writes the history.",
    ),
    "Banker": Part(
        oaths=(("Gold", "I will pay every debt."), ("Spies", "The Abbess will tell the truth.")),
        claims=("I buy the palace guard, wholesale.", "I call in the late king's loans."),
        objections=("I think you will find that I own that.", "And who is to pay for it?"),
        descriptions=(
            "Your people have not been paid since Easter. I have mentioned it to them.",
            "I open a small black book, and begin reading names aloud.",
        ),
        outcomes=("By morning it is all perfectly legal.",),
        suggestion="You sell the thing you swore by, and sign the receipt.",
        betrayal="I do it, and enter it in the books under Sundries.",
        dictation="I will work off what I owe the bank.",
        fulfilment="The account is closed. I feel almost nothing.",
        epilogue="The Banker lends the new monarch the price of the coronation.",
    ),
}

THIRD_FORCE = "Then the fire bell rings, and we both have to run."

#: What the coach suggests swearing. The first whose Aspect is free is used.
OWN_OATHS = (
    ("Fleet", "I will bring peace to the realm."),
    ("Crown", "I will have justice."),
    ("Sword", "I will keep my honour."),
)
OWN_DICTATION = "I will serve my better."

#: One-word betrayals, tried in order.
SWAPS = {
    "peace": "order",
    "realm": "grave",
    "justice": "revenge",
    "honour": "head",
    "poor": "rich",
    "every": "no",
    "mercy": "credit",
    "truth": "neighbours",
    "shelter": "fleece",
    "pay": "forgive",
}
SPARE_WORDS = ("ruin", "glory")

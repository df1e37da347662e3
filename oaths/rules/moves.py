"""Everything that a player of Oaths can be offered, with what each needs from them."""

from enum import unique

from parley.core.steps import BaseMove, Input, InputKind, prose

ASPECT = Input("aspect", InputKind.LINE, "aspect")
COUNT = Input("count", InputKind.NUMBER, "count")
DESCRIPTION = prose("how the cards help")
_PLAYER = Input("player", InputKind.PLAYER, "player")
_CARDS = Input("cards", InputKind.CARDS, "cards")
_NOTE = Input("note", InputKind.NUMBER, "note")
_OATH = prose("the Oath")


@unique
class Move(BaseMove):
    # These belong to the phases of a story.
    JOIN = "take a seat"
    SWEAR = "swear an Oath", ASPECT, _OATH
    PERSONAL = "swear a Personal Oath", ASPECT, _OATH
    TARGETED = "swear a Targeted Oath", ASPECT, _PLAYER, _OATH
    RETARGET = "aim your Targeted Oath at someone new", _PLAYER
    DROP = "take back an Oath", ASPECT
    START = "deal the cards"
    HOST = "make another player the host", _PLAYER
    LENGTH = "set the story's length", Input("conflicts", InputKind.NUMBER, "conflicts")
    SET_TERMS = "set the story's terms", Input("terms", InputKind.LINE, "terms")
    PREMISE = "say what the story is about", prose("the premise")
    INVITE = "invite a player", Input("player", InputKind.CHARACTER, "player")
    DISMISS = "turn a player away", _PLAYER
    END = "end the story"
    CLAIM = "take the silent host's seat"
    LEAVE = "leave the story"
    UNSEAT = "unseat a player", _PLAYER
    SKIP = "go on without a player", _PLAYER
    ASSERT = "say what you do", prose("your claim")
    OBJECT = "object to a player", _PLAYER, prose("your objection")
    FULFILL = "fulfil an Oath", ASPECT, prose("your announcement")
    LEVERAGE = "use leverage", ASPECT, prose("their new Oath")
    POST = "post a note", prose("the note")
    NOTE = "post a note on your latest conflict", prose("the note")
    BUILD = "build on a note", _NOTE, prose("the note")
    PIN = "pin a note", _NOTE
    UNPIN = "unpin a note", _NOTE
    REMOVE = "remove a note", _NOTE
    ASK = "ask about someone's cards", _PLAYER, prose("your question")
    ANSWER = "answer about your cards", _PLAYER, prose("your answer")
    PROVE = "prove that you hold some cards", _PLAYER, _CARDS
    POSE = "write some of the scene", prose("what your character does")
    SCENE = "attach a scene", Input("title", InputKind.LINE, "title"), prose("its log or address")
    POST_OUTCOME = "put the outcome of your latest conflict on the board"
    RESWEAR = "swear a hidden Oath again", ASPECT, _OATH
    EPILOGUE = "say what becomes of your character", prose("your epilogue")

    # These belong to the phases of a conflict. Their keys are stored, in `Seat.awaited_for`.
    BID = "bid", _CARDS
    PEEK = "ask to peek at the spoils"
    WITHDRAW = "yield the point"
    DESCRIBE = "say how your cards help", DESCRIPTION
    CHOOSE = "break the tie"
    CONCLUDE = "tell the outcome", prose("the outcome")
    KEEP = "take back one card of your bid", ASPECT
    REWRITE = (
        "change one word",
        Input("old", InputKind.WORD, "old word"),
        Input("new", InputKind.LINE, "new word"),
    )
    BETRAY = "tell of your betrayal", prose("the betrayal")
    SUBMIT = "submit"
    DESTROY = "destroy the Aspect", prose("how it is made worthless")
    SUGGEST = "suggest a betrayal", prose("what they do")
    DICTATE = "dictate their new Oath", prose("their new Oath")

    # No phase governs these.
    NEW = "make a story", Input("title", InputKind.LINE, "title")
    PRACTICE = "practise a story with the computer"
    USE = "make it your current story"
    WATCH = "watch the story"
    NUDGE = "nudge whoever is awaited"
    CHAT = "talk out of character", prose("your message")
    SHOW = "see where the story stands"
    TERMS = "read the terms"
    PUBLISH = "agree to publish the story"
    LIST = "list the stories"
    LOG = "read the chronicle"
    BOARD = "read the board"
    OATHS = "read the Oaths"
    PURSE = "see your cards"
    CONFLICT = "see your conflict"
    APPEAL = "appeal to staff", prose("what is wrong")
    UNWATCH = "stop watching"
    SHELVE = "dismiss this card"
    STOP_PRACTICE = "stop the practice"
    REMOVE_SCENE = "take a scene down", Input("scene", InputKind.NUMBER, "scene")
    FIX = "mend your latest text", Input("old", InputKind.LINE, "old words"), prose("new words")

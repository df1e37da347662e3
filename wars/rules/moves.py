"""The game's vocabulary: phases and endings, which are stored, and every move on offer."""

from enum import StrEnum, unique

from parley.core.steps import BaseMove, Input, InputKind, prose


class Phase(StrEnum):
    CHALLENGED = "challenged"
    DRAFTING = "drafting"
    OPENING = "opening"
    DECLARED = "declared"
    SPENDING = "spending"
    FACTS = "facts"
    ENDED = "ended"


class Ending(StrEnum):
    REJECTED = "rejected"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    ABANDONED = "abandoned"
    AGREED = "agreed"
    ALONE = "alone"
    FORFEIT = "forfeit"
    LENGTH = "length"
    CONCEDED = "conceded"
    STAFF = "staff"
    VOID = "void"


SHARED_TEXT = prose("text")
_TOKEN = Input("token", InputKind.NUMBER, "token")
_STAT = Input("using", InputKind.LINE, "stat")
_ATTACK = prose("what you try, and what success and failure mean")
_FACT = Input("fact", InputKind.NUMBER, "fact")
_NAME = Input("name", InputKind.LINE, "name")
_OPPONENT = Input("player", InputKind.PLAYER, "character")


@unique
class Move(BaseMove):
    # These belong to phases.
    ACCEPT = "accept the challenge"
    REJECT = "reject the challenge"
    ABANDON = "abandon the war"
    EDIT_CONTRACT = "edit the contract", SHARED_TEXT
    SET_TERMS = "set the terms", Input("terms", InputKind.LINE, "terms")
    AGREE = "agree to the contract"
    CASH_OUT = "cash out a token", _TOKEN
    DECLARE = "declare an action", _STAT, _ATTACK
    DECLARE_AHEAD = "declare your next attack now, in secret", _STAT, _ATTACK
    APPROVE = "approve anything"
    DENY = "deny an offer"
    CANCEL = "withdraw an offer"
    ACT = "move a counter", prose("what your character does")
    READY = "say that you are ready"
    HOLD = "be ready, and stay so through one act of theirs"
    EDIT_FACTS = "write facts"
    NAME_FACT = "name a fact", prose("what is now true")
    INFLICT = "inflict a consequence", _OPPONENT, prose("what happens to them")
    NULLIFY = "cancel a fact", _FACT, prose("why it is untrue")
    STRIKE = "strike a fact", _FACT
    CONTINUE = "agree to the facts"
    PRESS = "press"
    END = "offer to end the war"
    END_ALONE = "end the war"
    FORFEIT = "win by forfeit"
    CONCEDE = "concede"
    JOIN = "join a side"
    LEAVE = "leave your side"
    INVITE = "invite someone to your side", Input("player", InputKind.CHARACTER, "player")
    DISMISS = "dismiss someone from your side", Input("player", InputKind.PLAYER, "player")
    NAME = "name your side", _NAME
    HAND_OVER = "change captains", Input("player", InputKind.PLAYER, "player")
    CLAIM = "claim the captain's seat"
    PAUSE = "stop the clock"
    RESUME = "start the clock again"
    PROVE = "declare a gift, item or token", Input("what", InputKind.LINE, "name or number")
    POSE = "write some of the scene", prose("what your character does")
    SCENE = "attach a scene", Input("title", InputKind.LINE, "title"), prose("its log or address")
    EPILOGUE = "say what becomes of your character", prose("your epilogue")

    # No phase governs these.
    BEGIN = "challenge someone to a war", Input("captain", InputKind.CHARACTER, "captain")
    PRACTICE = "practise a war against the computer"
    WATCH = "watch the war"
    NUDGE = "nudge whoever is awaited"
    CHAT = "talk out of character", prose("what you say")
    INVEST = "invest Focus in a token", _TOKEN, Input("focus", InputKind.NUMBER, "focus")
    DROP = "drop a gift or item", _NAME
    SHOW = "see where the war stands"
    VIEW = "look at that war"
    LIST = "list the wars"
    LOG = "read the record"
    WHO = "list both sides"
    CONTRACT = "read the contract"
    TERMS = "read the terms"
    PUBLISH = "agree to publish the war"
    ODDS = "compare the risks"
    SHEET = "see your sheet"
    SET_STATS = "set your stats", Input("stats", InputKind.LINE, "stats")
    CONSEQUENCES = "list your consequences"
    TOKENS = "list your tokens"
    TOKEN = "read the token", _TOKEN
    TEAM = "talk to your own side", prose("what you say")
    GIFT = "add a gift", _NAME, prose("description")
    ITEM = "add an item", _NAME, prose("description")
    WRITE_TOKEN = "write a token", Input("title", InputKind.LINE, "title")
    GIVE = "give a token away", _TOKEN, Input("player", InputKind.CHARACTER, "character")
    DESTROY = "destroy a token", _TOKEN
    RESOLVE = (
        "resolve a consequence",
        Input("consequence", InputKind.NUMBER, "consequence"),
        prose("how it ends"),
    )
    APPEAL = "appeal to staff", prose("what is wrong")
    UNWATCH = "stop watching"
    SHELVE = "dismiss this card"
    STOP_PRACTICE = "stop the practice"
    REMOVE_SCENE = "take a scene down", Input("scene", InputKind.NUMBER, "scene")
    FIX = "mend your latest text", Input("old", InputKind.LINE, "old words"), prose("new words")

    # A contest's.
    CONTEST = "offer a contest", Input("rival", InputKind.CHARACTER, "someone"), _STAT, _ATTACK
    SEE_CONTEST = "see the contest"
    TAKE_UP = "accept the contest"
    DECLINE = "decline the contest"
    PUSH = "push, for 1 Focus", prose("what you do")
    DONE = "say that you are done"

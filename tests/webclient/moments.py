"""Each moment at which the panel offers a signature or a remedy, reached by real commands."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tests.oaths.stories import Story
from tests.support.players import Player
from tests.support.texts import drafted
from tests.web import showcase


def lengthy(subject):
    """Too long for any excerpt or box, with markup, a false heading and the sting in its tail."""
    middle = " ".join(f"Clause {number} is harmless." for number in range(25))
    return f"Of {subject} <img src=x> |r &amp;\n\nThe terms:\n{middle}\nThe captain is a prisoner."


def typed(text):
    return text.replace("\n", "%r")


@dataclass
class Moment:
    """`player` is offered `move`, under all of `texts`. Taking it makes `taken` true."""

    player: Player
    move: str
    taken: Callable[[], bool]
    texts: tuple[str, ...] = ()


def contract(war, clock):
    texts = lengthy("the conflict"), lengthy("the conditions")
    war.to("drafting").mira.do(f"+war/conflict = {typed(texts[0])}")
    war.mira.do(f"+war/conditions = {typed(texts[1])}")
    war.mira.do("+war/terms standard, pace=2 days")
    war.mira.do("+war/agree")
    terms = "4 turns", "10 moves a side", "has 2 days to answer", "Anyone may read"
    return Moment(war.tomas, "agree", lambda: war.phase == "opening", (*texts, *terms))


def amendment(war, clock):
    text = lengthy("the amendment")
    war.under("standard").mira.do(f"+war/conditions = {typed(text)}")
    war.mira.do("+war/terms turns=6")
    war.mira.do("+war/agree")
    texts = text, "Nobody dies", "turns=4 becomes turns=6"
    return Moment(war.tomas, "agree", lambda: war.row.terms["turns"] == 6, texts)


def token(war, clock):
    text = lengthy("the token")
    war.to("opening").mira.do(f"+token/write Barges = {typed(text)}")
    war.mira.do("+token/invest 1 = 6")
    war.mira.do("+war/spend 1")
    texts = text, f"written {war.row.created_at:%d %b %Y}", "holds 6 Focus for 2 points"
    return Moment(war.tomas, "approve", lambda: not war.row.offers.exists(), texts)


def declaration(war, clock):
    text = f"{lengthy('the attack')}\nSuccess: Tomas kneels.\nFailure: Nothing."
    war.to("opening").mira.do(f"+war/highrisk using force = {typed(text)}")
    texts = text, "Mira attacks at high risk, using Force", "at edge +0"
    return Moment(war.tomas, "approve", lambda: war.phase == "spending", texts)


def buckets(war, clock):
    war.to("spending").mira.do("+war/act yourscore = Onward.")
    war.mira.do("+war/ready")
    texts = (
        "Mira's score 2, Mira's facts 0, Tomas's facts 1, Tomas's score 1",
        "the attack fails, and the score becomes Mira 2, Tomas 1",
    )
    return Moment(war.tomas, "ready", lambda: war.phase == "facts", texts)


def facts(war, clock):
    text = lengthy("the fact").replace("\n", " ").replace("  ", " ")
    war.to("facts").mira.do(f"+war/addfact {text}")
    war.mira.do("+war/continue")
    return Moment(war.tomas, "continue", lambda: war.phase == "opening", (text,))


def ending(war, clock):
    war.to("facts").to("opening").mira.do("+war/end")
    return Moment(war.tomas, "end", lambda: war.phase == "ended", ("Mira 1, Tomas 1",))


def pause(war, clock):
    war.to("opening").mira.do("+war/pause")
    return Moment(war.tomas, "pause", lambda: war.row.paused_at is not None)


def war_invitation(war, clock):
    text = lengthy("the conflict")
    war.to("drafting").mira.do(f"+war/conflict = {typed(text)}")
    war.mira.do("+war/terms standard, readers=members")
    war.both("+war/agree")
    war.mira.do("+war/invite Oren")
    texts = text, "Only members may read"
    return Moment(war.oren, "join", lambda: "Oren" in war.members, texts)


def story_invitation(war, clock):
    text = lengthy("the premise")
    war.oren.do("+story/new The Regency = second, readers=members")
    war.oren.do(f"+story/premise {typed(text)}")
    war.oren.do("+story/invite Sela")
    texts = text, "Only members may read"
    return Moment(war.sela, "join", lambda: "+oath/personal" in war.sela.do("+story"), texts)


def dictated_oath(war, clock):
    story = Story(war.cast, Ilse="1 Fleet, 6 Faith", Bram="2 Blade")
    suggestion = lengthy("the betrayal")
    oath = "I will serve <b>Ilse</b> " + "and none but her " * 8 + "until I die."
    story.win("1 Fleet, 6 Faith")
    story.bram.do("+oath/submit")
    story.ilse.do(f"+oath/suggest {typed(suggestion)}")
    story.ilse.do(f"+oath/dictate {oath}")

    def sworn():
        return story.oath("Faith").text == oath

    return Moment(story.bram, "betray", sworn, (suggestion, oath))


def standard_terms(war, clock):
    war.to("drafting").mira.do("+war/conflict = The tolls.")
    war.mira.do("+war/conditions = Nobody dies.")
    return Moment(war.tomas, "set_terms", lambda: war.row.drafted_terms.get("turns") == 4)


def _asked(war):
    showcase.play(war, showcase.TERMS)
    war.sela.do("+war/join 1 with Tomas")


def invite(war, clock):
    _asked(war)
    return Moment(war.tomas, "invite", lambda: "Sela" in war.members)


def dismiss(war, clock):
    _asked(war)
    return Moment(war.tomas, "dismiss", lambda: "Sela" not in war.tomas.do("+war/who"))


def press(war, clock):
    showcase.play(war.to("opening"), showcase.DISPUTE)
    return Moment(war.mira, "press", lambda: war.turn.pressed_by == "Mira")


def press_token(war, clock):
    oren = war.under("standard").oren
    oren.do(f"+war/spend {war.token(oren, 6)}")
    war.tomas.do("+war/deny Oren")
    return Moment(war.mira, "press", lambda: war.scores == [2, 0])


def press_facts(war, clock):
    war.to("facts")
    for line in ("+war/continue", "+war/cancel") * 2 + ("+war/continue",):
        war.tomas.do(line)
    return Moment(war.mira, "press", lambda: war.turn.number == 2)


def members_fact(war, clock):
    war.to("facts")
    return Moment(war.oren, "name_fact", lambda: "So be it." in drafted("facts"))


def _deserted(war, clock):
    war.under("standard").advance()
    clock.advance(days=15)


def claim(war, clock):
    _deserted(war, clock)
    return Moment(war.sela, "claim", lambda: war.captains == ["Mira", "Sela"])


def take_back(war, clock):
    claim(war, clock).player.do("+war/claim")
    return Moment(war.tomas, "claim", lambda: war.captains == ["Mira", "Tomas"])


def end_alone(war, clock):
    _deserted(war, clock)
    return Moment(war.mira, "end_alone", lambda: war.row.ending == "alone")


def forfeit(war, clock):
    _deserted(war, clock)
    return Moment(war.mira, "forfeit", lambda: war.row.ending == "forfeit")


def publish(war, clock):
    war_invitation(war, clock)
    war.mira.do("+war/publish")
    return Moment(war.tomas, "publish", lambda: not war.row.private)


SIGNATURES = [
    *(contract, amendment, token, declaration, buckets, facts, ending),
    *(war_invitation, story_invitation, dictated_oath),
]
REMEDIES = [
    *(standard_terms, invite, dismiss, pause, press, press_token, press_facts, members_fact),
    *(claim, take_back, end_alone, forfeit, publish),
]


def drafted_amendment(war, clock):
    moment = amendment(war, clock)
    war.mira.do("+war/cancel")
    return replace(moment, taken=war.row.offers.exists)


PROPOSALS = [amendment, drafted_amendment, ending, pause]

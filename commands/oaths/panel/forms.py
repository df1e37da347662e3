"""The fields of each step of a story, and what is asked before one that can't be undone."""

from collections.abc import Callable, Mapping, Sequence

from oaths import conf
from oaths.reads import Mine, Status
from oaths.rules import cards, terms, wording
from oaths.rules.moves import DESCRIPTION, Move
from oaths.rules.phases import CONFLICT_PHASES
from oaths.rules.vocabulary import RuleSet
from parley.core.steps import BaseMove, Step

from ...output.spelling import typable
from ...panel import forms, shared_pages
from ...panel.forms import Choice, Choices, Control, Field, Footing, afterword, usual_fields
from ...panel.steps import GameInView

WARNINGS: dict[BaseMove, str] = {
    Move.START: "Once the cards are dealt nobody else can join, and only play changes an Oath.",
    Move.END: "The story ends for everyone, for good, once its open conflicts finish.",
    Move.LEAVE: "You give up your seat. After the deal your Oaths close, and you can't come back.",
    Move.UNSEAT: "They lose their seat. After the deal they can't come back.",
    Move.DISMISS: "They can then join only if you invite them.",
    Move.HOST: "They become the host, and only they can hand the seat back.",
    Move.SKIP: "The conflict goes on without them, or is void if a bid is missing.",
    Move.DROP: "The Oath is taken back, and its words are lost.",
    Move.REMOVE: "The note leaves the board for good. It stays in the chronicle.",
    Move.BID: "A bid is final as soon as both are in. Win or lose, you hand its cards over.",
    Move.PEEK: "If you both peek, neither can withdraw from this conflict.",
    Move.WITHDRAW: "You yield the point, and this conflict is over.",
    Move.CHOOSE: "This settles the tie, and can't be changed.",
    Move.KEEP: "The bids change hands at once, and this can't be changed.",
    Move.SUBMIT: "Your opponent then says what you do, and dictates your new Oath.",
    Move.DESTROY: "Every card of it that you two hold is gone, and its Oath is lost for ever.",
    Move.REWRITE: "Your Oath is changed for good.",
    Move.RETARGET: "Your Oath is aimed at them from now on.",
    Move.FULFILL: "Your Oath is fulfilled, and closes for good.",
    Move.LEVERAGE: "Their Oath takes these words, and your Targeted Oath closes for good.",
    Move.PROVE: "They are shown these cards, and that can't be undone.",
    Move.CLAIM: "You become the host, and the seat goes back only if you hand it over.",
    **shared_pages.warnings(Move),
}

_ASPECT = "The resource that your Oath draws on, in a word or two, such as Fleet or Faith."
_RULES = (
    Choice(
        RuleSet.SECOND,
        "The second rules",
        "Each swears one Oath for themselves, and one aimed at another.",
    ),
    Choice(
        RuleSet.FIRST, "The first rules", "Each swears one to three Oaths, and nobody wins a tie."
    ),
)
_READERS = (Choice("", "Anyone"), Choice("readers=members", "Only its members"))


_OF_A_CONFLICT = {move for row in CONFLICT_PHASES.rows.values() for move in row.moves}


def footing(move: BaseMove, view: Status) -> Footing:
    if move is Move.SET_TERMS:
        return Footing(beneath=view.term_rows)
    if move is Move.PREMISE:
        return Footing(beneath=[view.premise])
    if (me := view.me) is None:
        return Footing()
    if move is Move.OBJECT:
        return Footing(beneath=[each.claim for each in view.players if each.name != me.name])
    steps = [each.step for each in view.steps if each.step.move is move]
    if move is Move.NOTE and steps:
        return Footing(steps[0].label)  # It names a conflict that is over.
    occasion = f"conflict {me.conflict}" if me.conflict and move in _OF_A_CONFLICT else ""
    return Footing(occasion, [(step.about, step.exhibits) for step in steps if step.about])


def fields(step: Step, view: Status | None) -> Sequence[Field]:
    if step.move is Move.SET_TERMS and step.asks and view:
        table = terms.table(conf.MAX_LENGTH()).terms
        names = terms.AFTER_THE_DEAL if view.begun else table
        return [*forms.term_fields([table[name] for name in names], view.terms)]
    if step.move is Move.PREMISE and view:
        optional = {"optional": True, "empty": "none"} if view.premise else {}
        return [each.but(value=view.premise, **optional) for each in usual_fields(step)]
    if step.move is Move.BID and step.asks and view and view.me:
        return _bid(step, view.me)
    if step.move is Move.KEEP and step.label == Move.KEEP.label and view and view.me:
        held = [Choice(aspect, aspect) for aspect in view.me.bid or ()]
        (aspect,) = forms.suggesting(step, Move.KEEP.inputs)
        return [aspect.but(control=Control.CHOICE, choices=held)]
    return _OWN.get(step.move, usual_fields)(step)


def choices(place: GameInView, move: BaseMove, values: Mapping[str, str]) -> Choices:
    view: Status = place.view
    if (me := view.me) is None:
        return {}
    others = [each for each in view.players if each.name != me.name and not each.left]
    if move is Move.OBJECT:
        players = [
            Choice(typable(p.name), p.name, p.claim) for p in others if p.name in me.may_face
        ]
    else:
        players = [Choice(typable(each.name), each.name) for each in others]
    held = [Choice(each.aspect, each.aspect, f"You hold {each.count}.") for each in me.purse]
    return {"player": players, "held": held}


def _new(step: Step) -> list[Field]:
    rules = Field(
        "rules", "Rules", Control.CHOICE, value=RuleSet.SECOND, before=" = ", choices=_RULES
    )
    readers = Field("readers", "Who may read it?", Control.CHOICE, before=", ", choices=_READERS)
    return [*usual_fields(step), rules, readers]


def _oath(step: Step) -> list[Field]:
    changes = {
        "aspect": {"hint": _ASPECT},
        "player": {"label": "Aimed at"},
        "text": {"hint": "What your character swears to bring about."},
    }
    inputs = step.move.inputs if "text" in step.given else step.asks
    return [each.but(**changes[each.name]) for each in forms.suggesting(step, inputs)]


def _objection(step: Step) -> list[Field]:
    whom, text = forms.suggesting(step, Move.OBJECT.inputs)
    return [whom.but(label="To whom?"), text]


def _rewrite(step: Step) -> list[Field]:
    """The step is `about` the Oath."""
    old, new = forms.suggesting(step if "new" in step.given else Step(step.move), step.move.inputs)
    picks = [Choice(typed, word) for word, typed in wording.picks(step.about)]
    return [old.but(label="The word to change", control=Control.CHOICE, choices=picks), new]


def _proof(step: Step) -> list[Field]:
    return [
        *(each for each in usual_fields(step) if each.name == "player"),
        Field("count", "How many?", Control.NUMBER, value="1", fills="cards"),
        Field("held", "Of which Aspect?", Control.CHOICE, fills="cards", before=" "),
    ]


def _bid(step: Step, me: Mine) -> list[Field]:
    bid = step.given.get("cards", cards.written(me.bid) if me.bid else "")
    how = afterword("How the cards help").but(name="description", value=me.description)
    if DESCRIPTION in step.asks:
        how = how.but(optional=False, before="", fills="text")
    return [Field("cards", "Cards", value=bid), how]


def _claim(step: Step) -> list[Field]:
    """A practice's step doesn't say which Oath it is about."""
    hint = "" if step.about or "aspect" not in step.given else f"Aspect: {step.given['aspect']}."
    return [each.but(hint=hint) for each in usual_fields(step)]


def _note(step: Step) -> list[Field]:
    return [each.but(limit=conf.NOTE_LENGTH()) for each in usual_fields(step)]


_OWN: dict[BaseMove, Callable[[Step], list[Field]]] = {
    **dict.fromkeys((Move.SWEAR, Move.PERSONAL, Move.TARGETED, Move.RESWEAR), _oath),
    **dict.fromkeys((Move.POST, Move.BUILD, Move.NOTE), _note),
    **dict.fromkeys((Move.FULFILL, Move.LEVERAGE), _claim),
    Move.NEW: _new,
    Move.OBJECT: _objection,
    Move.PROVE: _proof,
    Move.REWRITE: _rewrite,
    Move.RETARGET: lambda step: [*usual_fields(step), afterword("Its new wording")],
    Move.SCENE: forms.scene_fields,
    Move.FIX: forms.fix_fields,
}

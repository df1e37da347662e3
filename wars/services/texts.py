"""Writing the contract and the facts, one captain at a time, and agreeing to the contract."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from parley.core import diff, limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.texts import ids_in, lines

from ..journal import Kind
from ..models import Member, Section
from ..rules import fact_edits, phases
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..rules.terms import lacking
from ..rules.vocabulary import Phase
from ..state import WarState
from . import clocks, fact_drafts, handshakes, openings, terms


def write(
    *, actor: Actor, number: int, kind: str, text: str, add: bool = False, locked: bool = False
) -> None:
    """Replace a section's text, or add to it. `locked` means that it comes from the editor."""
    with editing(actor, number, kind) as (war, captain, section):
        if locked and section.editor_id != captain.pk:
            raise Refusal(f"You no longer hold the lock on the {kind}, so it is unchanged.")
        old = war.drafted(kind)
        if add:
            text = f"{old}\n{limits.section(text)}"
        elif kind == Section.FACTS and text.strip():
            text = limits.section(text, was=old)
            if text != old:  # One fact always fits, so past the limit an edit must shrink.
                limits.section(text, was=old.rpartition("\n")[0])
            text = fact_edits.followed(old, text)
        store(war, captain, section, text)


def take_lock(*, actor: Actor, number: int, kind: str) -> str:
    """Reserve a section for the editor. Returns its text."""
    with editing(actor, number, kind) as (war, captain, section):
        _hold(war, captain, section)
        return war.drafted(kind)


def _hold(war: WarState, captain: Member, section: Section) -> None:
    """A lock keeps the other captain from signing, so it voids the holder's own signature."""
    section.editor, section.touched_at = captain, war.now
    signed = war.offer(_handshake(section))
    if signed and signed.side == captain.side:
        with clocks.withdrawing(war, signed):
            handshakes.void(war, signed)


def _handshake(section: Section) -> OfferKind:
    return OfferKind.FACTS if section.kind == Section.FACTS else OfferKind.CONTRACT


def touch_lock(*, actor: Actor, number: int, kind: str, release: bool = False) -> None:
    """Keep the actor's lock fresh, or give it up. Does nothing if it is no longer theirs."""
    with WarState.move(number, actor, outsider=True) as war:
        section, member = war.sections[kind], war.find(actor.id)
        if member is None or section.editor_id != member.pk:
            return
        if release:
            section.unlock()
        else:
            _hold(war, member, section)


@contextmanager
def editing(
    actor: Actor, number: int, kind: str, move: Move | None = None
) -> Iterator[tuple[WarState, Member, Section]]:
    with WarState.play(number, actor, move or phases.editing(kind)) as war:
        captain, section = war.captain(actor), war.sections[kind]
        if kind == Section.FACTS:
            war.require_unheld()
        else:
            war.require_full(captain, "amend the contract")
            terms.require_amendable(war)
        holder = war.editor_of(section)
        if holder and holder != captain:
            raise Refusal(f"{holder.name} is editing the {kind}. Wait, or ask them to leave it.")
        yield war, captain, section


def store(
    war: WarState,
    captain: Member,
    section: Section,
    text: str,
    *,
    naming: bool = False,
    struck: int = 0,
) -> None:
    """When `naming` a fact there is room for one more line, however many the rival has written.

    `struck` is the number of a fact that this takes out.
    """
    about_facts, old = section.kind == Section.FACTS, war.drafted(section.kind)
    was = f"{old}\n" if naming else old
    text = "" if about_facts and not text.strip() else limits.section(text, was=was)
    section.unlock()
    if (fact_drafts.standard(war, text) if about_facts else text) == old:
        summary = f"You leave the {section.kind} unchanged."
        war.record(Kind.EDITED, summary, to=[captain], section=section.kind)
        return
    amending = war.game.begun_at and not about_facts
    deed = "drafts an amendment to" if amending else "changes" if old else "writes"
    summary = f"{captain.ref} {deed} the {section.kind}:"
    if about_facts:
        fact_drafts.replace(war, captain, text, summary, struck)
    else:
        was, section.text = section.text, _redrafted(war, captain, section, text)
        war.record(
            Kind.EDITED,
            summary,
            template=section.text,
            was=was,
            to=war.captains,
            section=section.kind,
        )
    handshakes.renew(war, _handshake(section))
    if not amending:
        clocks.moved(war, captain)


def _redrafted(war: WarState, captain: Member, section: Section, text: str) -> str:
    """The template of a new draft. A line that is kept keeps its text, hidden or not."""
    if text == war.signed(section.kind):
        return section.signed
    old, new = lines(section.text, war.texts(ids_in(section.text))), text.split("\n")
    kept = diff.kept([line.shown for line in old], new)
    fresh = ["" if at in kept or line.isspace() else line for at, line in enumerate(new)]
    return "\n".join(
        old[kept[at]].template if at in kept else said.ref or new[at]
        for at, said in enumerate(war.write_all(fresh, captain))
    )


def require_unedited(war: WarState, sections: Iterable[Section]) -> None:
    for section in sections:
        if holder := war.editor_of(section):
            raise Refusal(f"{holder.name} is editing the {section.kind}, so nobody can sign yet.")


def agree(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarState.play(number, actor, Move.AGREE) as war:
        captain = war.captain(actor)
        sections = [war.sections[kind] for kind in Section.CONTRACT]
        require_unedited(war, sections)
        if empty := lacking({s.kind: s.text for s in sections}, war.proposed_terms):
            raise Refusal(
                f"The contract still lacks its {words.listed(empty)}.",
                *(Step(Move.EDIT_CONTRACT, f"Write the {kind}", section=kind) for kind in empty),
            )
        changed = [section for section in sections if section.text != section.signed]
        if war.game.begun_at and not war.amending:
            raise Refusal("The contract stands as agreed, and no amendment is drafted.")
        terms.check(war, war.proposed_terms)
        deed = f"agrees to the {'amendment' if war.game.begun_at else 'contract'}"
        if handshakes.sign(war, OfferKind.CONTRACT, captain, version, deed):
            _enact(war, changed)


def _enact(war: WarState, changed: list[Section]) -> None:
    beginning = war.phase is Phase.DRAFTING
    if beginning:
        war.game.begun_at = war.now
        war.record(Kind.BEGAN, "The war begins.")
    else:
        war.record(Kind.AMENDED, "The contract is amended.")
    for section in changed:
        section.signed, section.editor, section.touched_at = section.text, None, None
        war.record(
            Kind.CONTRACT, f"The {section.kind}:", template=section.text, section=section.kind
        )
    terms.enact(war)
    if beginning:
        openings.next_turn(war)


def drop_amendment(war: WarState, captain: Member, reason: str = "") -> None:
    for kind in Section.CONTRACT:
        war.sections[kind].text = war.sections[kind].signed
    war.game.drafted_terms = None
    war.record(Kind.DENIED, f"{captain.ref} drops the amendment. The contract stands.", text=reason)
    handshakes.renew(war, OfferKind.CONTRACT)

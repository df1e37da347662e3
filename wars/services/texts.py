"""Writing the contract and the facts, one editor at a time, and agreeing to the contract."""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.record import diff
from parley.core.steps import Step
from parley.core.storage.texts import HIDDEN, ids_in, lines

from .. import loadouts
from ..journal import Kind
from ..models import Member, Section
from ..rules import fact_words, facts, phases, prose
from ..rules.handshakes import OfferKind
from ..rules.moves import Move, Phase
from ..rules.terms import lacking
from ..state import WarState
from . import fact_drafts, handshakes, openings, terms


def write(
    *, actor: Actor, number: int, kind: str, text: str, add: bool = False, locked: bool = False
) -> None:
    """Replace a section's text, or add to it. `locked` means that it comes from the editor."""
    with WarState.play(number, actor, phases.editing(kind)) as war:
        captain, section = _editor(war, actor, kind), war.sections[kind]
        about_facts, old = kind == Section.FACTS, war.drafted(kind)
        if locked and section.editor_id != captain.pk:
            raise Refusal(f"You no longer hold the lock on the {kind}, so it is unchanged.")
        if locked or not (about_facts and add):
            free_lock(war, captain, section)
        if add:
            text = f"{old}\n{limits.section(text)}"
        elif about_facts:
            meanwhile = war.facts[section.opened_with :] if locked else []
            text = _replacing(old, facts.joined([text, *meanwhile]))
        elif words.fold(text) == "none" and _optional(war, kind):
            text = ""
        if about_facts:
            text = facts.counted(text, old, war.turn.counters, attacking=war.attacking(captain))
            text = fact_words.followed(old, text)
        store(war, captain, section, text)


def _optional(war: WarState, kind: str) -> bool:
    return kind == Section.FACTS or not lacking({kind: ""}, war.proposed_terms)


def _replacing(old: str, text: str) -> str:
    """One fact always fits, so past the limit an edit must shrink."""
    text = limits.section(text, was=old) if text.strip() else ""
    if text and text != old:
        limits.section(text, was=old.rpartition("\n")[0])
    return text


def _editor(war: WarState, actor: Actor, kind: str) -> Member:
    if kind == Section.FACTS:
        return war.captain(actor)
    terms.require_amendable(war)
    return war.full_captain(actor, "amend the contract")


def take_lock(*, actor: Actor, number: int, kind: str) -> str:
    """Reserve a section for the editor. Returns its text."""
    with WarState.play(number, actor, phases.editing(kind)) as war:
        captain, section = _editor(war, actor, kind), war.sections[kind]
        free_lock(war, captain, section)
        section.editor, section.touched_at = captain, war.now
        section.opened_with = len(war.facts) if kind == Section.FACTS else 0
        return war.drafted(kind)


def free_lock(war: WarState, captain: Member, section: Section) -> None:
    """A lock stops only a second editor, and not one whose side has the move."""
    holder = war.editor_of(section)
    if holder and holder != captain:
        if not (war.timed and war.game.mover == captain.side):
            cause = f"{holder.name} is editing the {section.kind}. Wait, or ask them to leave it."
            raise Refusal(cause)
        summary = f"{captain.ref} takes over the {section.kind}. What you wrote stays as a draft."
        war.record(Kind.EDITED, summary, to=[holder], section=section.kind)
    section.unlock()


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
            section.touched_at = war.now


def store(
    war: WarState,
    writer: Member,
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
    emptied = not text.strip() and _optional(war, section.kind)
    text = "" if emptied else limits.section(text, was=was)
    if (fact_drafts.standard(war, text) if about_facts else text) == old:
        if section.kind == Section.CONFLICT and reread(war):
            return
        summary = f"You leave the {section.kind} unchanged."
        war.record(Kind.EDITED, summary, to=[writer], section=section.kind)
        return
    amending = war.game.begun_at and not about_facts
    deed = "drafts an amendment to" if amending else "changes" if old else "writes"
    summary = f"{writer.ref} {deed} the {section.kind}:"
    if about_facts:
        summary = f"{writer.ref} names a fact:" if naming else summary
        fact_drafts.replace(war, writer, text, summary, struck, named=naming)
    else:
        was, section.text = section.text, _redrafted(war, writer, section, text)
        war.game.drafted_by = {**war.game.drafted_by, section.kind: writer.side}
        war.record(
            Kind.EDITED,
            summary,
            template=section.text,
            was=was,
            to=war.captains,
            section=section.kind,
            prizes=_prizes(war) if section.kind == Section.CONFLICT else None,
        )
    handshakes.renew(war, _handshake(section))


def _prizes(war: WarState) -> list[prose.Spans]:
    """A side goes by its title, or by any part of its founder's or its captain's name."""
    names = [
        [side.title, side.name, captain.name, *side.name.split(), *captain.name.split()]
        for side, captain in zip(war.sides, war.captains, strict=True)
    ]
    conflict = war.drafted(Section.CONFLICT)
    return [[], []] if HIDDEN in conflict else prose.prizes(conflict, names)


def reread(war: WarState) -> bool:
    """Read an unsigned conflict by today's names. True if that changes what would be signed."""
    section = war.sections[Section.CONFLICT]
    if section.text == section.signed or (found := _prizes(war)) == war.prizes(Kind.EDITED):
        return False
    summary = "The drafted conflict is read again, by the sides' present names."
    war.record(Kind.EDITED, summary, to=war.captains, section=section.kind, prizes=found)
    handshakes.renew(war, OfferKind.CONTRACT)
    return True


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


def agree(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarState.play(number, actor, Move.AGREE) as war:
        captain = war.full_captain(actor, "agree to an amendment")
        sections = [war.sections[kind] for kind in Section.CONTRACT]
        if empty := lacking({s.kind: s.text for s in sections}, war.proposed_terms):
            raise Refusal(
                f"The contract still lacks its {words.listed(empty)}.",
                *(Step(Move.EDIT_CONTRACT, f"Write the {kind}", section=kind) for kind in empty),
            )
        changed = [section for section in sections if section.text != section.signed]
        if war.game.begun_at and not war.amending:
            raise Refusal("The contract stands as agreed, and no amendment is drafted.")
        terms.check(war, war.proposed_terms)
        if not war.game.begun_at:
            for signer in war.captains if war.offer(OfferKind.CONTRACT) else [captain]:
                loadouts.require_stats(war.game, signer)
        deed = f"agrees to the {'amendment' if war.game.begun_at else 'contract'}"
        if handshakes.sign(war, OfferKind.CONTRACT, captain, version, deed):
            _enact(war, changed)


def _enact(war: WarState, changed: list[Section]) -> None:
    beginning = war.phase is Phase.DRAFTING
    if beginning:
        war.game.begun_at = war.now
        for captain in war.captains:
            war.waits.await_from(captain, None)
        war.record(Kind.BEGAN, "The war begins.")
    else:
        war.record(Kind.AMENDED, "The contract is amended.")
    for section in changed:
        section.signed, section.editor, section.touched_at = section.text, None, None
        summary = f"The {section.kind}{':' if section.text else ' are taken away.'}"
        read = war.prizes(Kind.EDITED) if section.kind == Section.CONFLICT else None
        war.record(Kind.CONTRACT, summary, template=section.text, section=section.kind, prizes=read)
    terms.enact(war)
    if beginning:
        handshakes.renew(war, OfferKind.PAUSE)
        openings.next_turn(war)


def drop_amendment(war: WarState, captain: Member, reason: str = "") -> None:
    for kind in Section.CONTRACT:
        war.sections[kind].text = war.sections[kind].signed
    war.game.drafted_terms, war.game.drafted_by = None, {}
    war.record(Kind.DENIED, f"{captain.ref} drops the amendment. The contract stands.", text=reason)
    handshakes.renew(war, OfferKind.CONTRACT)

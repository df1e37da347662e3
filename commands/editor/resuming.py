"""Finding the verb that a stored draft was written for, and running it."""

from parley.core.errors import Refusal

from ..dispatch import drafts
from ..dispatch.reply import Reply
from ..dispatch.verb import Verb
from ..models import Draft
from ..output import spelling


class Retired(Verb):
    """Stands in for a verb that the game has lost since a draft was begun for it."""

    @property
    def reason(self) -> str:
        if self.draft and self.draft.moment == drafts.UNPLACED:
            return f"There is no {self.stem}."
        return f"This game no longer has {self.stem}, so a draft for it can't be sent."

    def turn_key(self) -> str:
        raise Refusal(self.reason)


class Serial(Verb):
    """A verb whose text may be sent in instalments, if it is past the limit."""

    def sequel(self) -> str:
        """The arguments of the next one."""
        return ""


def class_for(draft: Draft) -> type[Verb]:
    command = spelling.commands().get(draft.command)
    return command.by_name().get(draft.verb, Retired) if command else Retired


def verb_for(reply: Reply, draft: Draft) -> Verb:
    verb = class_for(draft)(reply, draft.command, drafts.line_of(draft))
    verb.draft = draft
    return verb


def run_draft(verb: Verb, draft: Draft) -> None:
    """Run the verb that a draft was written for, unless play has left it behind."""
    if draft.moment not in (verb.turn_key(), drafts.UNPLACED):
        raise Refusal("Play has moved on since that draft was written, so it can't be sent now.")
    verb.perform()

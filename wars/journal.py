"""The kinds of entry in a war's journal, and the signal that announces them."""

from enum import StrEnum

from django.dispatch import Signal

#: Sent once for each committed move, with `news`: a `parley.core.record.journal.News`.
#: The news includes private events: check `event.public` or `event.reaches` before passing one on.
moved = Signal()


class Kind(StrEnum):
    """Talk, scenes, nudges, appeals and staff have their kinds in `parley.core.record.journal`."""

    CHALLENGED = "challenged"
    ACCEPTED = "accepted"
    EDITED = "edited"
    SIGNED = "signed"
    VOIDED = "voided"
    BEGAN = "began"
    AMENDED = "amended"
    CONTRACT = "contract"
    OPENED = "opened"
    QUEUED = "queued"
    JOINED = "joined"
    LEFT = "left"
    INVITED = "invited"
    NAMED = "named"
    CAPTAIN = "captain"
    OFFERED = "offered"
    SHOWN = "shown"
    CASHED = "cashed"
    DENIED = "denied"
    DECLARED = "declared"
    PRESSED = "pressed"
    ROLLED = "rolled"
    ACTED = "acted"
    READIED = "readied"
    SETTLED = "settled"
    THREATENED = "threatened"
    STRUCK = "struck"
    FACTS = "facts"
    RESOLVED = "resolved"
    OVERRAN = "overran"
    PAUSED = "paused"
    RESUMED = "resumed"
    ENDED = "ended"
    CONDITIONS = "conditions"
    REWARDED = "rewarded"


#: The kinds whose text repeats what both captains have signed.
AGREED = (Kind.CONTRACT, Kind.SETTLED, Kind.CONDITIONS)

"""Everything that wars store."""

from .contest import Contest
from .record import Entry, Text
from .sheets import Asset, Gift, LedgerLine, Link, Sheet, Showing, StaffNote, Token, TokenLine
from .turns import Consequence, Fact, Stake, Turn
from .war import Contribution, Member, Offer, Section, Side, War

__all__ = [
    "Asset",
    "Consequence",
    "Contest",
    "Contribution",
    "Entry",
    "Fact",
    "Gift",
    "LedgerLine",
    "Link",
    "Member",
    "Offer",
    "Section",
    "Sheet",
    "Showing",
    "Side",
    "StaffNote",
    "Stake",
    "Text",
    "Token",
    "TokenLine",
    "Turn",
    "War",
]

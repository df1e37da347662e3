"""Everything that wars store."""

from .sheets import Asset, Gift, LedgerLine, Link, Sheet, Showing, StaffNote, Token, TokenLine
from .turns import Consequence, Stake, Turn
from .war import Contribution, Entry, Member, Offer, Section, Side, War

__all__ = [
    "Asset",
    "Consequence",
    "Contribution",
    "Entry",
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
    "Token",
    "TokenLine",
    "Turn",
    "War",
]

"""Evennia 6 sends `<` and `&` to an MXP client as they are, where Evennia 5 escaped them."""

import re

from evennia.server.portal.mxp import mxp_parse

_LOCKED_LINE = "\x1b[2z"
_EVENNIA_ESCAPES = mxp_parse("<") != "<"


def sealed(line: str) -> str:
    """Stop an MXP client from reading `<b>` or `&amp;` in a finished line as markup."""
    if not _EVENNIA_ESCAPES and ("<" in line or "&" in line):
        return _LOCKED_LINE + re.sub(r"\|lc[^|]*\|lt|\|le", "", line)
    return line

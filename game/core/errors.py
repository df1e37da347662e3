"""The one error that players see. Standard library only, so that rules may raise it."""

from .steps import Hint, Text, plain


class Refusal(Exception):
    """A move that can't be made. Raising it rolls the whole move back.

    `reason` names the cause in plain text, and `steps` are what to do instead. A step may be a
    command in a string, with `...` where prose goes and `<angle brackets>` around anything else
    to fill in.
    """

    def __init__(self, reason: Text, *steps: Hint) -> None:
        self.text = reason if isinstance(reason, tuple) else str(reason)
        self.reason = plain(self.text)
        self.steps = steps
        super().__init__(self.reason)

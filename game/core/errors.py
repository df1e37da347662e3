"""The one error that players see. Standard library only, so that rules may raise it."""


class Refusal(Exception):
    """A move that can't be made. Raising it rolls the whole move back.

    `reason` names the cause in plain text. Each of `steps` is a command to type instead,
    with `...` where prose goes and `<angle brackets>` around anything else to fill in.
    """

    def __init__(self, reason: str, *steps: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.steps = steps

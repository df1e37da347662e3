"""The mail contrib of Evennia 5 and 6 asks before it deletes a letter, and takes "no" for yes."""

from collections.abc import Generator
from contextlib import suppress


def heeding_no(steps: Generator[str, str, None]) -> Generator[str, str, None]:
    """Run the command's `func`, and give it only the first letter of an answer."""
    with suppress(StopIteration):
        answer = yield next(steps)
        steps.send(answer.strip()[:1])

"""How the launcher says no."""

import traceback


class LaunchError(Exception):
    """Something the owner can put right. The message says what, and is all that they see."""


def summary(error: BaseException) -> str:
    """An exception and the line that raised it, without the traceback that led there."""
    text = "".join(traceback.format_exception_only(error)).rstrip()
    frames = traceback.extract_tb(error.__traceback__)
    in_files = [frame for frame in frames if not frame.filename.startswith("<")]
    if isinstance(error, SyntaxError) or not in_files:  # a syntax error names its own line
        return text
    return f'  File "{in_files[-1].filename}", line {in_files[-1].lineno}\n{text}'

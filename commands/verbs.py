"""Public: what a host needs to write a class for `PARLEY_VERBS`.

A verb defines `run(self)`, which is one transaction, and its docstring is its help. It may use
`self.character`, `self.args`, `self.left`, `self.right` and `self.say(text)`, and raise `Refusal`.
"""

from parley.core.errors import Refusal

from .dispatch.verb import Verb
from .output.spelling import commands

__all__ = ["Refusal", "Verb", "standard"]


def standard(typed: str) -> type[Verb]:
    """Parley's own class for a verb such as "+war/begin" or "+bid", to derive from."""
    command, _, name = typed.partition("/")
    built_in = commands()[command].built_in if command in commands() else {}
    if name not in built_in:
        raise LookupError(f"Parley has no verb {typed}")
    return built_in[name]

"""What the verbs of wars have in common."""

from parley.commands.dispatch.verb import GameVerb
from wars.reads import Status


class WarVerb(GameVerb[Status]):
    noun = "war"

    def version(self) -> int | None:
        """The `#12` that a handshake may be typed with."""
        return self.number_in(self.args, "version") if self.args else None

    def moment(self) -> str:
        return str(self.view.turn.number if self.view.turn else 0)

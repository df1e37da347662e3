"""`evennia parley_demo`, which `parley start --demo` runs."""

from typing import Any

from parley.commands import demo
from parley.commands.management import GameCommand


class Command(GameCommand):
    help = "Add a finished war, a war under way and a story, unless they are there already."

    def handle(self, *args: Any, **options: Any) -> None:
        added = [f"Added {name}." for name in demo.load()]
        self.stdout.write("\n".join(added) or "The sample games are there already.")

"""The commands that the bundled game's first room points to, and its webclient makes clickable."""

from parley.core.renaming import renamed

SIGNPOSTS = {
    "+war/practice": "Learn wars alone, against the computer",
    "+story/practice": "Learn Oaths and sealed bids the same way",
    "help +contest": "Settle a quarrel in the room with one roll",
    "help +war": "Challenge another player to a war",
    "help +story": "Start or join a story",
    "+todo": "See what waits on you",
}


def signposts() -> dict[str, str]:
    """What each is for, by the command as this game names it."""
    return {renamed(typed): why for typed, why in SIGNPOSTS.items()}

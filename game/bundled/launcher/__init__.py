"""The `parley` command, which makes, runs and looks after a game folder."""

"""Stories, Oaths, cards, conflicts and the board."""

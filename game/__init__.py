"""Parley: the bundled Evennia game, and the packages that any game can install."""

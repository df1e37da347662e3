"""The settings of the bundled game, and the modules that they name."""

"""The panel: where a player stands, as data, for the clients that ask. See docs/panel.md."""

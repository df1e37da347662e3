"""The terminal: parsing, verbs, screens, the editor and notices."""

"""How players play and are told of it: verbs, screens, the editor, the panel and mail."""

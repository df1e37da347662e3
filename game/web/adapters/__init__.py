"""How the website and the desk reach each game."""

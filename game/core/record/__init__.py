"""What is stored of any game, and its journal."""

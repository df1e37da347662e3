"""What a war and a story have in common: their state, and the moves and reads of both."""

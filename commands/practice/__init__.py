"""What both games' practices share: the coach, the `Next:` lines and clearing away."""

"""Every change to a story: one function a move, one transaction each."""

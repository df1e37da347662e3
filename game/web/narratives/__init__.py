"""A game told as a story, with none of its bookkeeping. A page and both exports draw it."""

"""`+war/practice` and `+story/practice`: the verbs, the coach and the `Next:` lines."""

"""The verbs that both games have, and the commands that belong to neither: `+todo`, `+parley`."""

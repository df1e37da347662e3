"""The verbs that both games have."""

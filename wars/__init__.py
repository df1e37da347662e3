"""Wars, and the Focus, tokens and sheets that they use."""

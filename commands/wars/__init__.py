"""Wars in the terminal and the panel."""

"""Oaths in the terminal and the panel."""

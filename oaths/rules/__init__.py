"""Arithmetic and judgement. Nothing here knows of Django, and randomness is passed in."""

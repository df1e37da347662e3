"""The arithmetic and judgement of wars. Pure: randomness, time and settings are passed in."""

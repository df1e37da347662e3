"""A short war against a computer captain, and the simulation that measures that captain."""

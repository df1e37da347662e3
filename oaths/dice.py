"""Where deals and draws get their randomness. A test or simulation may replace `source`."""

import random

source: random.Random = random.SystemRandom()

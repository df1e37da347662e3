"""`make screenshots` runs each `shoot_*.py` here under pytest. An ordinary test run doesn't."""

from pathlib import Path

IMAGES = Path(__file__).parents[2] / "docs/images"

"""`make sample` runs this under pytest, for the game that its fixtures give."""

from . import sample


def test_write_the_sample_of_this_release(cast, clock):
    sample.write(sample.THIS_RELEASE, cast, clock)
    cast.reset()
    _, games = sample.load(sample.THIS_RELEASE, cast, clock)
    assert len(games) == len(sample.POSITIONS)

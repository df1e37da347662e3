"""Seeded runs, of which `make test` plays the first few and `make test-all` every one."""

import pytest


def seeds(quick, more):
    """Values for `parametrize`."""
    return [*quick, *(pytest.param(each, marks=pytest.mark.more_seeds) for each in more)]

"""
Takes four seconds off the start of every process.

Evennia 5 and 6 import `inflect`, which has `typeguard` parse its whole source again for each of
two dozen methods. This imports it first with that decorator doing nothing, as under `python -O`.
"""

import importlib


def preload_inflect() -> None:
    try:
        typeguard = vars(importlib.import_module("typeguard"))
    except ModuleNotFoundError:
        return  # an inflect that doesn't use it
    original = typeguard["typechecked"]
    typeguard["typechecked"] = lambda function: function
    try:
        importlib.import_module("inflect")
    finally:
        typeguard["typechecked"] = original

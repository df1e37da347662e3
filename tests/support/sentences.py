"""A check on every move of every test: a sentence of the record refers to its names.

One that spelled a name out, by `seat.name` in place of `seat.ref`, could not hide it.
"""

import re

from parley.core.record import notifier

#: The names that most tests give to characters, Aspects and items, and that are no word of ours.
USUAL = re.compile(
    r"\b(Mira|Tomas|Oren|Sela|Ilse|Bram|Cato|Dara|Fleet|Crown|Faith|Blade|Coin|Spies|Zq\w+)\b"
)

spelled_out = []


def check(state):
    for entry in state._entries:
        # Staff with no seat have no row for their name.
        sentence = entry.summary if entry.seat_id else entry.summary.replace(entry.by, "")
        if USUAL.search(sentence):
            spelled_out.append(sentence)


def install():
    """Once Evennia is up."""
    usual = notifier.current.saving
    notifier.current.saving = lambda state, events: check(state) or usual(state, events)

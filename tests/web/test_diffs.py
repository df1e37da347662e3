"""Diffs in the terminal and on a page stay exact at any length, and never outgrow their texts."""

import html
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from parley.core.record import diff
from parley.web.telling import redline

TEXTS = st.lists(st.sampled_from(["a", "be ", " ", "!", "<ins>", "&", "\n"]), max_size=40).map(
    "".join
)


def without(tag, marked):
    rest = re.sub(f"<{tag}>.*?</{tag}>", "", marked, flags=re.DOTALL)
    return html.unescape(re.sub("<.*?>", "", rest))


@settings(derandomize=True, database=None, deadline=None)
@given(TEXTS, TEXTS)
def test_a_redline_holds_both_texts(old, new):
    marked = redline(old, new)
    assert (without("ins", marked), without("del", marked)) == (old, new)


def test_two_words_changed_far_apart_are_found_in_a_text_of_any_length():
    middle = " ".join(f"w{at}" for at in range(3000))
    old, new = f"Mira {middle} wins", f"Oren {middle} loses"
    assert diff.changes(old, new).splitlines() == [
        "Was: Mira w0 w1 w2 w3 w4 ...",
        "Now: Oren w0 w1 w2 w3 w4 ...",
        "Was: ... w2995 w2996 w2997 w2998 w2999 wins",
        "Now: ... w2995 w2996 w2997 w2998 w2999 loses",
    ]
    marked = f"<del>Mira</del><ins>Oren</ins> {middle} <del>wins</del><ins>loses</ins>"
    assert redline(old, new) == marked
    assert diff.changes(old.replace(" ", "\n"), new.replace(" ", "\n")).splitlines() == [
        "Was: Mira",
        "Now: Oren",
        "Was: wins",
        "Now: loses",
    ]


def test_changes_that_lie_close_are_shown_as_one():
    old, new = " ".join(["a"] * 245), " ".join(["a b"] * 98)
    shown = diff.changes(old, new)
    assert len(shown.splitlines()) == 2
    assert shown.count("b") == 98
    assert redline("!" * 245, "!?" * 98).count("<ins>") == 1

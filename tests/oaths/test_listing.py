"""Searching the list of stories."""


def test_a_search_too_long_for_sqlite_finds_nothing(cast):
    ilse = cast("Ilse")
    ilse.do("+story/new The Regency")
    assert "The Regency" in ilse.do("+story/list regency")
    reply = ilse.send("parley_send", id="a-long-search", line=f"+story/list {'李' * 20_000}")
    assert "No story" in reply

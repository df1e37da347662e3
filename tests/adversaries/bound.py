"""The most days that a war under the standard terms can last, against a captain who plays daily.

It is counted in runs of the hostile side's clock. A run begins at a new phase, at a move of hers,
or at their first move after one of hers, and ends when she answers or takes the forfeit.
"""

TURNS, CHEST, PER_ALLY, WAIT = 4, 10, 2, 3
#: Declarations denied before a press. Each opening lets a player have two tokens denied, of six.
DENIALS, DENIED_TOKENS, OFFERS = 3, 2, 6
#: A player's holidays in a year. The last may run over by half a day.
AWAY_DAYS = 21

#: Two waits, and a day until she sees it. The clock may also stop for a day four times: for one
#: free withdrawal, for two stand-ins whose seat is taken back, and for her answer.
RUN = 2 * WAIT + 1 + 4


def most_days(players):
    """With this many players on the hostile side, however many characters they have."""
    moves = 2 * CHEST + PER_ALLY * (players - 1)
    openings = TURNS // 2 * DENIALS  # In their own turns. In hers she answers and declares at once.
    ahead = TURNS // 2  # Her declarations made ahead, which they may meet with tokens.
    runs = {
        "her declarations": TURNS // 2 * DENIALS,
        "their declarations and denied tokens": 2 * openings * (1 + DENIED_TOKENS * players),
        "denied tokens before they answer a declaration made ahead": ahead
        * DENIED_TOKENS
        * players,
        "acts and approved tokens": 2 * moves,
        "each roll": TURNS,
        "each turn's facts, with the wait that a first claim gives": TURNS,
        "the last turn, held twice": 2,
        "the one pause that she grants": 1,
    }
    withdrawn_tokens = (openings + ahead) * OFFERS * players  # A day each.
    played, years = RUN * sum(runs.values()) + withdrawn_tokens, 1
    while (days := played + years * (AWAY_DAYS + 1) * players) > years * 365:
        years += 1
    return days

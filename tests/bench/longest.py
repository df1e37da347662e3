"""The commands that read most, in the longest war and among the most finished games."""

from functools import partial

from .play import LOOK, prose
from .report import Table, timing

MOST = 20
STATEMENT = 4000


def _text(length):
    return " ".join(prose() for _ in range(length // 50))[:length].rstrip()


async def table(game, campaign, sizes):
    """`campaign` has the longest war. Its third player has made no move in it since joining."""
    party, war = campaign.party, campaign.war
    acts = max(4, sizes.turns * 6 // 25)  # More than one reply can show.
    await war.turn(acts=acts, words=partial(_text, STATEMENT))
    reply = await party.ask(war.offense, "+war", "Phase")
    turn = int(reply.partition(" Turn ")[2].partition(",")[0]) - 1
    party.take()
    for _ in range(sizes.repeats):
        await _look(campaign)
        await _logs(party, war, turn, acts)
        await _lists(party, war.offense)
        await _look(campaign)
        await _returning(game, party, party.players[2])
    samples = party.take()
    look = samples.pop(LOOK)
    rows = [timing(label, taken, look, MOST) for label, taken in samples.items()]
    return Table("Commands that read the longest war", ["Median / p99, ms", "× `look`"], rows)


async def _look(campaign):
    """Several times, since the first after a long command is slower than usual."""
    for _ in range(5):
        await campaign.look()


async def _logs(party, war, turn, acts):
    ask, full = partial(party.ask, war.offense), f"of {STATEMENT:,} characters"
    await ask("+war/log 2", " UTC] ", "`+war/log 2`, an ordinary turn")
    await ask("+war/log", "The record", f"`+war/log`, a page of acts {full}")
    await ask(f"+war/log {turn}", " UTC] ", f"`+war/log <turn>`, with {acts} acts {full}")
    await ask("+story/log", "The Regency", "`+story/log`")


async def _lists(party, player):
    for command, title in (("+war", "Salt"), ("+story", "Regency")):
        for rest in ("", "/all", f" {title}"):
            await party.ask(player, line := f"{command}/list{rest}", "Title", f"`{line}`")
        line = f"{command}/list nowhere"
        await party.ask(player, line, r"No ", f"`{line}`, with no match")


async def _returning(game, party, player):
    unread = "things since you last looked"
    await game.call("probes.forget_reading", player.name)
    await party.ask(player, "digest", unread, "The login digest alone, with the whole war unread")
    await party.ask(player, "ooc", "You go OOC")
    await game.call("probes.forget_reading", player.name)  # A logout marks live news as read.
    await party.ask(player, f"ic {player.name}", unread, "`ic`, with that digest")
    label = f"`+war/catchup`, of acts of {STATEMENT:,} characters"
    await party.ask(player, "+war/catchup", "Since you last looked", label)

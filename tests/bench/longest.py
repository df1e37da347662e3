"""The commands that could hold the game longest, on texts as long as the limits allow."""

import itertools
from functools import partial
from string import ascii_letters

from .play import prose
from .report import Row, timing

MOST = 20
STATEMENT = 4000
LINE, LINES, PIECES = 248, 20, 4  # A section of just under 20,000 characters.
SHORT_LINES = 1450  # As many as one typed line can hold.
LAST_WORD = "Finis"


def _text(length):
    return " ".join(prose() for _ in range(length // 50))[:length].rstrip()


async def rows(game, campaign, sizes):
    """`campaign` has the longest war. Its third player has made no move in it since joining."""
    table, war = campaign.table, campaign.war
    acts = max(4, sizes.turns * 6 // 25)  # More than one reply can show.
    await war.turn(acts=acts, words=partial(_text, STATEMENT))
    reply = await table.read(war.offense, "+war", "Phase")
    turn = int(reply.partition(" Turn ")[2].partition(",")[0]) - 1
    table.take()
    repeats = max(1, sizes.rounds // 10)
    for _ in range(repeats):
        await _look(campaign)
        await _logs(table, war, turn, acts)
        await _lists(table, war.offense)
        await _look(campaign)
        await _returning(game, table, table.players[2])
    await _write_contract(table, war)
    for old, new in ([("ford", "weir"), ("weir", "ford")] * repeats)[:repeats]:
        await _look(campaign)
        await _amend(table, war, old, new)
    for _ in range(repeats):
        await _look(campaign)
        await _shortest_lines(table, war)
    samples = table.take()
    look = samples.pop(campaign.LOOK)
    return [
        Row("**The longest commands**"),
        timing(campaign.LOOK, look),
        *(timing(label, taken, look, "`look`", MOST) for label, taken in samples.items()),
    ]


async def _look(campaign):
    """Several times, since the first after a long command is slower than usual."""
    for _ in range(5):
        await campaign.look()


async def _logs(table, war, turn, acts):
    read, full = partial(table.read, war.offense), f"of {STATEMENT:,} characters"
    await read("+war/log 2", "Turn 2, in UTC", "`+war/log 2`, an ordinary turn")
    await read("+war/log", "The record", f"`+war/log`, a page of acts {full}")
    await read(f"+war/log {turn}", "in UTC", f"`+war/log <turn>`, with {acts} acts {full}")
    await read("+story/log", "The Regency", "`+story/log`")


async def _lists(table, player):
    for command, title in (("+war", "Salt"), ("+story", "Regency")):
        for rest in ("", "/all", f" {title}"):
            await table.read(player, line := f"{command}/list{rest}", "Title", f"`{line}`")
        line = f"{command}/list nowhere"
        await table.read(player, line, r"No ", f"`{line}`, with no match")


async def _returning(game, table, player):
    unread = "things since you last looked"
    await game.call("probes.forget_reading", player.name)
    await table.read(player, "digest", unread, "The login digest alone, with the whole war unread")
    await table.ask(player, "ooc", "You go OOC")
    await game.call("probes.forget_reading", player.name)  # A logout marks live news as read.
    await table.read(player, f"ic {player.name}", unread, "`ic`, with that digest")
    label = f"`+war/catchup`, of acts of {STATEMENT:,} characters"
    await table.read(player, "+war/catchup", "Since you last looked", label)


async def _write_contract(table, war):
    for section in ("conflict", "conditions"):
        for piece in range(PIECES):
            text = "%r".join(_text(LINE) for _ in range(LINES))
            text += f" {LAST_WORD}" * (piece == PIECES - 1)
            line = f"+war/{section}{'/add' * bool(piece)} = {text}"
            label = "`+war/conflict/add`, 5,000 characters" if piece else None
            await table.read(war.offense, line, "drafts an amendment", label)


async def _shortest_lines(table, war):
    """A section that is nearly all line breaks, and whose lines are not alike."""
    size = f"{SHORT_LINES * PIECES:,} short lines"
    words = (
        first + second
        for first, second in itertools.cycle(itertools.product(ascii_letters, repeat=2))
    )
    for piece in range(PIECES):
        text = "%r".join(itertools.islice(words, SHORT_LINES))
        line = f"+war/conflict{'/add' * bool(piece)} = {text}"
        label = f"`+war/conflict/add`, making {size}" if piece == PIECES - 1 else None
        await table.read(war.offense, line, "drafts an amendment", label)
    await table.read(war.offense, "+war/contract", "The contract", f"`+war/contract`, with {size}")
    await table.ask(war.offense, "+war/conflict", "Next: :wq", f"Opening the editor on {size}")
    await table.read(war.offense, ":q!", "left the editor")


async def _amend(table, war, old, new):
    """Change a word in every sentence of one section, and sign."""
    one, two, size = war.offense, war.defense, "20,000 characters"
    await table.ask(one, "+war/conflict", LAST_WORD, f"Opening the editor on {size}")
    await table.ask(one, f":s {old} = {new}", LAST_WORD, "`:s`, changing every sentence")
    await table.read(one, ":wq", "drafts an amendment", "`:wq`, with its diff")
    await table.move(one, "+war/agree", f"{one.name} agrees to the amendment")
    await table.move(two, "+war/agree", "The contract is amended", f"`+war/agree`, signing {size}")
    await table.read(one, "+war/contract", "The contract", f"`+war/contract`, twice {size}")

"""A war and a story with something of everything in them, played by command."""

import re
from random import Random
from unittest import mock

from oaths.rules import dealing
from tests.oaths.stories import Story
from tests.wars.scene import Scene

#: Its first two turns are the worked war of the rules.
OPENING = """
Mira: +sheet/set force=7, wits=3
Mira: +sheet/item Sword and Board = Her father's.
Mira: +sheet/gift Weather Eye = She reads the sky.
Oren: +token/write Twelve barges = Bought quietly, over a winter.
Oren: +token/invest 1 = 7
Tomas: +token/write A flooded ditch
Tomas: +token/invest 2 = 3
Tomas: +war/accept Mira
Mira: +war/terms none
Mira: +war/conflict = The winner takes the tolls of the Salt Road, from the pans at Ebb to the \
city gate.
Tomas: +war/conditions = No named character dies.%r%tAt 50% losses, a side may withdraw.
Mira: +war/agree
Tomas: +war/agree
Oren: +war/join 1 with Mira
Sela: +war/join 1 with Tomas
Oren: +war/spend 1
Tomas: +war/ok Oren
Tomas: +war/spend 2
Mira: +war/ok Tomas
Dice: 20,2 12,5 9,6 6,1 3,4 15,3 7,4 2,6
Mira: +war/highrisk using force and sword and board with weather eye = Mira storms the ford in \
the fog.%rSuccess: The toll house is hers by noon.%rFailure: The tide takes her van.
Tomas: +war/ok Mira
Tomas: +war/act yourfacts = Tomas plants his pikes in the shallows.
Sela: +war/act theirfacts = Sela cuts the ferry ropes, and the barges swing wide.
Tomas: +war/act yourfacts = He calls up the salters, rakes and all.
Tomas: +war/ready
Mira: +war/act yourfacts = Mira wades in herself, and the line follows her.
Mira: +war/ready
Tomas: +war/ready
Mira: +war/addfact The toll house flies Mira's colours.
Tomas: +war/inflict Oren = His horse is lamed in the crossing.
Mira: +war/nullify 2 = He had a remount waiting on the far bank.
Tomas: +war/addfact The ferry is lost for the season.
"""
SECOND_TURN = """
Mira: +war/continue
Tomas: +war/continue
Dice: 11,1 10,1 4,3 18,6
Tomas: +war/lowrisk using wits = Tomas buys up the valley's grain, to starve the garrison out.
Mira: +war/ok Tomas
Tomas: +war/act yourscore = He burns what he can't carry.
Oren: +war/act yourscore = Oren's barges come back heavy with eels.
Mira: +war/act theirfacts = Mira halves her own ration first.
Mira: +war/ready
Tomas: +war/ready
Tomas: +war/addfact Bread costs a day's wage in Ebb.
Mira: +war/continue
Tomas: +war/continue
"""
MIDDLE = """
Tomas: +war/conditions = No named character dies.%r%tAt 30% losses, a side may withdraw with honour.
Tomas: +war/agree
Mira: +war/agree
Dice: 3,1 5,2 8,1 14,5 2,4 6,6
Mira: +war/medrisk using grace = Mira courts the salters' guild.
Tomas: +war/ok Mira
Sela: +war/act yourscore = Sela gets to the guildmaster's table first.
Mira: +war/ready
Tomas: +war/ready
Mira: +war/continue
Tomas: +war/continue
Dice: 17,1 12,5 13,6 6,5 3,4 4,2 9,6 19,2
Tomas: +war/highrisk using resolve = Tomas marches over the flats by night, between two tides.
Mira: +war/ok Tomas
Sela: +war/act yourfacts = Sela walks ahead with a shuttered lamp, marking the firm sand.
Tomas: +war/ready
"""
END = """
Mira: +war/end
Tomas: +war/end
"""

#: A war under the standard terms, in its first turn.
TERMS = """
Tomas: +war/accept Mira
Mira: +war/conflict = The winner takes the tolls of the Salt Road.
Mira: +war/terms turns=2
Mira: +war/agree
Tomas: +war/agree
Mira: +war/name The Salters of Ebb
Mira: +war/invite Oren
Oren: +war/join 1 with Mira
"""
DENIAL = """
Mira: +war/lowrisk using force = She takes the ford. Success: Tomas is her prisoner.
Tomas: +war/deny
"""
DISPUTE = DENIAL.lstrip() * 3
PRESSED = f"""{DISPUTE}\
Mira: +war/press
Mira: +war/act yourscore = Mira wades in herself.
Mira: +war/ready
Tomas: +war/ready
Mira: +war/continue
"""
#: It follows `TERMS`, and leaves the second turn open.
CONTESTED = """
Oren: +token/write A bribed tollman = He will look the other way.
Oren: +token/invest 1 = 6
Oren: +war/spend 1
Tomas: +war/deny Oren = No tollman of mine takes bribes.
Mira: +war/press
Mira: +war/lowrisk using force = She takes the ford. Success: It is hers. Failure: It is not.
Tomas: +war/ok Mira
Mira: +war/act yourscore = Mira wades in herself.
Oren: +war/act theirfacts = Oren poles the barges across.
Mira: +war/act yourfacts = Her line follows her.
Mira: +war/ready
Tomas: +war/ready
Tomas: +war/inflict Mira = She loses her sword in the river.
Tomas: +war/continue
Oren: +war/addfact The toll house burns.
Tomas: +war/strike 2
Tomas: +war/continue
Oren: +war/addfact The toll house is scorched.
Tomas: +war/continue
Mira: +war/press
"""

PURSES = {
    "Ilse": "5 Fleet, 4 Crown, 3 Faith, 2 Guild",
    "Bram": "4 Faith, 4 Blade, 3 Fleet, 2 Coin",
    "Cato": "4 Coin, 4 Spies, 6 Mob, 3 Crown",
    "Dara": "4 Guild, 3 Mob, 3 Blade, 2 Law, 3 Coin",
}
STORY = """
Ilse: +story/length 9
Ilse: +story/post The old king is dead, and his heir is nine years old.
Bram: +story/build 2 = The temple has not rung its bell. Somebody has taken the clapper.
Ilse: +conflict/assert #3 My marines search the temple, altar and all.
Bram: +conflict/object Ilse = Not one boot crosses that step.
Ilse: +bid 2 Fleet, 2 Faith = Sailors fill the square, and two priests open the door for them.
Bram: +bid 1 Blade = One old sword, drawn in the doorway.
Ilse: +conflict/conclude They find no clapper, but they do find a second will.
Bram: +oath/rewrite fathers = living
Dara: +story/post The weavers have not been paid since the funeral.
Cato: +conflict/assert #5 I buy the weavers' debts, and with them the street.
Dara: +conflict/object Cato = The street is not for sale.
Cato: +bid 1 Coin, 6 Mob = Every doorway in the Shambles owes me something.
Dara: +bid 2 Guild = The looms fall silent in protest.
Cato: +conflict/conclude By dusk the crowd is chanting my name.
Dara: +oath/submit
Cato: +oath/suggest Put out the torches yourself, where they can all see.
Cato: +oath/dictate The palace will be ours, unburnt.
Dara: +oath/betray She drowns the torches in the dye vat, one by one.
Bram: +conflict/object Cato = Your spies will not have the second will.
Cato: +bid 1 Spies = A chambermaid with a wax key.
Bram: +bid 2 Blade = I sleep across the door.
Bram: +conflict/conclude She leaves with a laundry list.
Bram: +story/build 4 = The second will names a regent, but the name has been scraped away.
Dara: +conflict/object Ilse = No ship sails while the guild goes hungry.
Ilse: +bid 1 Fleet = One frigate, and a promise.
Dara: +bid 2 Mob = The dockers sit down on the hawsers.
Dara: +conflict/conclude The fleet rides at anchor under bare poles.
Ilse: +conflict/object Bram = You will not crown the boy yourself.
Bram: +bid 1 Faith, 2 Fleet = Her own captains kneel for the blessing.
Ilse: +bid 1 Crown = The regalia are in my keeping.
Bram: +conflict/conclude He is crowned with a ring of rope.
Ilse: +oath/rewrite peace = order
Eli: +story/post A clerk in the archive can read scraped vellum, for a price.
Cato: +conflict/object Eli = That clerk works for me.
Eli: +bid 2 Archive
"""


def play(players, script, dice=None):
    """Type each line, as `Name: command`. Returns the last reply."""
    reply = ""
    for line in script.strip().splitlines():
        name, _, typed = line.partition(": ")
        if name == "Dice":
            dice.load([map(int, pair.split(",")) for pair in re.findall(r"\S+", typed)])
        else:
            reply = getattr(players, name.lower()).do(typed)
    return reply


def war(cast, monkeypatch, *scripts):
    """By default it stops in its fourth turn, with counters being moved."""
    scene = Scene(cast, monkeypatch)
    for script in scripts or (OPENING, SECOND_TURN, MIDDLE):
        play(scene, script, scene.dice)
    return scene


def story(cast):
    """It stops in its second act, with one bid sealed."""
    with mock.patch.object(dealing, "source", Random(1)):
        table = Story(cast, size=5, **PURSES)
        play(table, STORY)
    return table

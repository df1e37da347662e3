"""A war and a story with a different word in every kind of text and name.

A word is `Zq` and its kind. Each game is left where most of its texts are still in play.
"""

import re
from unittest import mock

from oaths.rules import dealing
from tests.wars.scene import Dice
from wars import dice

WORD = re.compile(r"Zq[a-z]+")
#: A low-risk roll that gives each side two facts.
TWO_FACTS_EACH = [(18, 6), (18, 6), (4, 6), (4, 6)]


class Planted:
    """`authors` has the name of whoever first typed each word."""

    def __init__(self, players):
        self.players, self.authors = players, {}
        for player in players:
            self.authors |= dict.fromkeys(WORD.findall(player.name), "Player A")

    def type(self, player, *lines):
        for line in lines:
            reply = player.do(line)
            assert "|r" not in player.raw, reply  # The colour of a refusal.
            for word in WORD.findall(line):
                self.authors.setdefault(word, player.name)


def war(cast, monkeypatch):
    mira, rival, oren, sela = players = [cast(n) for n in ("Mira", "Zqcaptain", "Oren", "Zqmember")]
    planted = Planted(players)
    do = planted.type
    monkeypatch.setattr(dice, "source", loaded := Dice())
    do(mira, "+sheet/item Zqsabre = Zqitemtext", "+sheet/gift Zqluck = Zqgifttext")
    do(mira, "+token/write Zqbarges = Zqtokentext", "+token/invest 1 = 3")
    do(mira, "+war/begin Zqcaptain = The Zqtitle")
    do(rival, "+war/accept", "+war/conflict = Zqdraft is at stake.")
    do(mira, "+war/conflict = Zqconflict is at stake.%r%rAnd more.")
    do(rival, "+war/conflict/add = So is Zqadded.", "+war/conditions = Zqconditions hold.")
    do(mira, "+war/terms none", "+war/agree")
    do(rival, "+war/agree", "+war/name The Zqside")
    do(oren, "+war/join 1 with Mira", "+war/chat Zqchat", "+war/team Zqteam")
    do(sela, "+war/join 1 with Zqcaptain", "+war/appeal = Zqappeal")
    do(mira, "+war/spend 1")
    do(rival, "+war/ok")
    do(mira, "+declare Zqsabre", "+declare Zqluck", "+declare Zqluck", "+declare 1")
    do(mira, "+war/lowrisk using force and Zqsabre = Zqdenied.")
    do(rival, "+war/deny = Zqdenial")
    do(mira, "+war/lowrisk using force and Zqsabre with Zqluck = Go. Success: Zqattack.")
    loaded.load(TWO_FACTS_EACH)
    do(rival, "+war/ok")
    do(sela, "+war/act yourfacts = :does Zqact.")
    do(mira, "+war/act yourfacts = Zqmistake again.", "+war/fix Zqmistake = Zqmended")
    do(oren, "+war/pose Zqpose", "+war/scene Zqscene = Zqlog")
    do(mira, "+war/ready")
    do(rival, "+war/ready", "+war/facts = Zqstruck")
    do(mira, "+war/strike 1 = Zqwhy", "+war/inflict Zqmember = Zqwound%r%rIt bleeds.")
    do(rival, "+war/inflict Mira = Zqscar")
    do(mira, "+war/nullify 2 = Zqcancel")
    do(rival, "+war/inflict Mira = Zqlimp", "+war/facts/add = Zqcolour", "+war/continue")
    do(mira, "+war/continue", "+consequences/resolve 1 = Zqcure")
    do(rival, "+war/lowrisk using wits = If I succeed, Zqsuccess. If I fail, oh dear.")
    loaded.load(TWO_FACTS_EACH)
    do(mira, "+war/ok", "+war/ready")
    do(rival, "+war/ready", "+war/addfact Zqopenfact", "+war/conditions/add = Zqdropped")
    do(mira, "+war/deny = Zqdropping", "+war/conditions/add = Zqamendment")
    return planted


def end_of_war(planted):
    mira, rival, oren, _ = planted.players
    planted.type(rival, "+war/concede/confirm")
    planted.type(oren, "+war/epilogue Zqepilogue")
    planted.type(mira, "+war/pose Zqafterwards")


def story(cast):
    ilse, bram, cato, dara = players = [cast(n) for n in ("Ilse", "Bram", "Zqplayer", "Dara")]
    planted = Planted(players)
    do = planted.type
    do(ilse, "+story/new The Zqtitle", "+story/premise Zqoldpremise", "+story/premise Zqpremise")
    do(ilse, "+story/terms none", "+story/invite Bram", "+oath/personal Zqforsworn = Zqfirsttry.")
    do(ilse, "+oath/personal Zqfleet = I will Zqoath.")
    do(bram, "+story/join 1", "+oath/personal Faith = I will Zqlesser.")
    do(cato, "+story/join 1", "+oath/personal Coin = I will Zqbroken.")
    do(dara, "+story/join 1", "+oath/personal Guild = Weave.", "+oath/targeted Mob at Zq = Burn.")
    do(ilse, "+oath/targeted Crown at Bram = I will rule.")
    do(bram, "+oath/targeted Blade at Zqplayer = I will Zqlevered.")
    do(cato, "+oath/targeted Spies at Ilse = I will Zqruined.")
    purses = {
        1: {"Zqfleet": 9, "Crown": 5, "Faith": 2, "Blade": 7, "Spies": 6},
        2: {"Faith": 7, "Blade": 2, "Coin": 8, "Crown": 2},
        3: {"Coin": 1, "Spies": 3, "Crown": 2},
        4: {"Guild": 9, "Mob": 9},
    }
    with mock.patch.object(dealing, "deal", return_value=purses):
        do(ilse, "+story/start")
    do(ilse, "+oath/fulfill Zqfleet = Zqfulfilled", "+oath/leverage Blade = I will Zqforced.")
    do(bram, "+story/post Zqnote", "+story/chat Zqchat", "+story/appeal = Zqappeal")
    do(ilse, "+story/build 1 = Zqremoved", "+story/remove 4", "+conflict/assert Zqclaim")
    do(bram, "+purse/ask Ilse = Zqquestion")
    do(ilse, "+purse/answer Bram = Zqanswer")
    do(bram, "+conflict/object Ilse = Zqobjection", "+story/pose :does Zqpose")
    do(ilse, "+bid 2 Zqfleet, 1 Faith = Zqsealed", "+story/scene Zqscene = Zqlog")
    do(bram, "+bid 1 Crown", "+conflict/describe Zqdescribed")
    do(ilse, "+conflict/conclude Zqmistake", "+story/fix Zqmistake = Zqconclusion")
    do(bram, "+oath/rewrite Zqlesser = Zqnewword")
    do(ilse, "+story/outcome")
    do(cato, "+conflict/object Bram = No.", "+bid none")
    do(bram, "+bid 1 Faith, 6 Coin = So.", "+conflict/conclude Done.")
    do(cato, "+oath/submit")
    do(bram, "+oath/suggest Zqsuggestion", "+oath/dictate Zqolddictation")
    do(bram, "+oath/dictate I will Zqdictation.")
    do(cato, "+oath/betray Zqbetrayal", "+conflict/note Zqremark")
    do(cato, "+conflict/object Ilse = No.", "+bid none")
    do(ilse, "+bid 1 Zqfleet, 6 Spies = So.", "+conflict/conclude Done.")
    do(cato, "+oath/destroy/confirm Zqdestruction", "+conflict/assert Zqstanding")
    do(bram, "+conflict/object Ilse = Zqopen", "+bid 1 Zqfleet = Unrevealed.")
    return planted


def end_of_story(planted, staff):
    _, bram, cato, dara = planted.players
    oath = re.search(r"Entry (\d+)", staff.do("+storyadmin/texts 1 Weave"))[1]
    staff.do(f"+storyadmin/hide 1 {oath} = Abuse.")
    planted.type(dara, "+oath/swear Guild = I will Zqresworn.")
    planted.type(cato, "+story/leave")
    planted.type(dara, "+oath/retarget Bram = I will Zqretargeted.")
    staff.do("+storyadmin/halt 1 = Zqreason")
    planted.authors["Zqreason"] = staff.name
    planted.type(bram, "+story/epilogue Zqepilogue")

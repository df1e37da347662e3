"""Each verb that takes prose is refused, and then sends the same words without their being retyped.

A new verb needs a row in `CASES`: a position of `tests/reliability/positions.py`, any lines that
lead on from it, and last the verb's own line, with `...` where its prose goes.
"""

import pytest
from django.test import override_settings

from oaths.rules import dealing
from parley.commands.dispatch.verb import Verb
from parley.commands.models import Draft
from parley.commands.output.spelling import commands, verb_of
from tests.reliability.positions import Company, flat, typed
from tests.support.state import snapshot

WORDS = "Zanzibar burns."
#: For a verb whose prose has a form of its own.
OWN_WORDS = {"+focus/grant": f"2 {WORDS}", "+war/facts": f"offense: {WORDS}"}

OPENING = ("token on offer", "Tomas> +war/ok Oren")
FACTS = ("one captain ready", "Tomas> +war/ready")
SECOND_RULES = ("peek asked", "Bram> +conflict/withdraw")
GATHERING = ("challenged", "Ilse> +story/new The Succession", "Bram> +story/join {n}")
FOUR = ("Ilse", "Bram", "Cato", "Oren")

CASES = [
    ("contract signed by one", "Mira> +war/conflict = ..."),
    ("contract signed by one", "Mira> +war/conditions/add = ..."),
    (*OPENING, "Mira> +war/lowrisk using force = ..."),
    (*OPENING, "Mira> +war/medrisk using force = ..."),
    (*OPENING, "Mira> +war/highrisk using force = ..."),
    (*OPENING, "Mira> +war/name ..."),
    (*OPENING, "Mira> +war/team ..."),
    (*OPENING, "Mira> +war/chat ..."),
    (*OPENING, "Mira> +war/appeal = ..."),
    ("declared", "Tomas> +war/deny = ..."),
    ("one captain ready", "Oren> +war/act yourfacts = ..."),
    (*FACTS, "Mira> +war/facts = ..."),
    (*FACTS, "Mira> +war/addfact ..."),
    (*FACTS, "Tomas> +war/inflict Oren = ..."),
    (*FACTS, "Mira> +war/addfact The gate burns.", "Tomas> +war/nullify 1 = ..."),
    (*FACTS, "Mira> +war/addfact The gate burns.", "Tomas> +war/strike 1 = ..."),
    (
        *FACTS,
        "Tomas> +war/inflict Oren = Lamed.",
        "Mira> +war/continue",
        "Tomas> +war/continue",
        "Oren> +consequences/resolve 1 = ...",
    ),
    (*OPENING, "Mira> +war/pose ..."),
    (*OPENING, "Mira> +war/scene The ford = ..."),
    (*OPENING, "Mira> +war/pose Wrong.", "Mira> +war/fix Wrong. = ..."),
    (*OPENING, "Mira> +war/concede/confirm", "Mira> +war/epilogue ..."),
    ("challenged", "Oren> +contest Mira using force = ..."),
    ("contest offered", "Tomas> +contest/decline = ..."),
    ("contest pushed", "Mira> +contest/push = ..."),
    ("dealt", "Ilse> +story/pose ..."),
    ("dealt", "Ilse> +story/scene The quay = ..."),
    ("dealt", "Ilse> +story/pose Wrong.", "Ilse> +story/fix Wrong. = ..."),
    ("declared", "Warden> +waradmin/unhide {n} {entry} = ..."),
    ("dealt", "Warden> +storyadmin/unhide {n} {entry} = ..."),
    ("challenged", "Oren> +sheet/gift Luck = ..."),
    ("challenged", "Warden> +sheet/item Oren/Sabre +2 = ..."),
    ("challenged", "Oren> +token/write Barges = ..."),
    ("challenged", "Warden> +focus/grant Oren = ..."),
    ("challenged", "Warden> +waradmin/link Oren, Mira = ..."),
    (
        "challenged",
        "Warden> +waradmin/link Oren, Mira = One player.",
        "Warden> +waradmin/unlink Oren = ...",
    ),
    ("challenged", "Warden> +waradmin/npc Oren = ..."),
    ("in the editor", "Warden> +waradmin/unlock {n} = ..."),
    ("declared", "Warden> +waradmin/captain {n} Oren = ..."),
    ("declared", "Warden> +waradmin/score {n} Mira +1 = ..."),
    ("declared", "Warden> +waradmin/end {n} = ..."),
    ("declared", "Warden> +waradmin/void {n} = ..."),
    ("declared", "Warden> +waradmin/hide {n} {entry} = ..."),
    ("declared", "Mira> +war/appeal Help.", "Warden> +waradmin/answer {n} = ..."),
    ("gathering", "Cato> +oath/swear Coin = ..."),
    ("gathering", "Ilse> +story/premise ..."),
    (*GATHERING, "Ilse> +oath/personal Fleet = ..."),
    (*GATHERING, "Ilse> +oath/targeted Crown at Bram = ..."),
    ("dealt", "Ilse> +story/chat ..."),
    ("dealt", "Ilse> +story/appeal = ..."),
    ("dealt", "Ilse> +story/post ..."),
    ("dealt", "Ilse> +story/build 1 = ..."),
    ("dealt", "Ilse> +conflict/assert #1 ..."),
    ("dealt", "Bram> +conflict/object Ilse = ..."),
    ("dealt", "Cato> +oath/fulfill Coin = ..."),
    ("sealed bid", "Bram> +bid 1 Faith = ..."),
    ("describing", "Ilse> +conflict/describe Fleet = ..."),
    ("concluding", "Ilse> +conflict/conclude ..."),
    ("lesser betrayal owed", "Ilse> +oath/suggest ..."),
    ("lesser betrayal owed", "Ilse> +oath/suggest You sell it.", "Bram> +oath/betray ..."),
    (
        "lesser betrayal owed",
        "Ilse> +oath/suggest You sell it.",
        "Bram> +oath/betray It is sold.",
        "Ilse> +conflict/note ...",
    ),
    ("complete betrayal owed", "Bram> +oath/destroy/confirm Faith = ..."),
    ("complete betrayal owed", "Bram> +oath/submit", "Ilse> +oath/dictate ..."),
    (*SECOND_RULES, "Ilse> +purse/ask Bram = ..."),
    (*SECOND_RULES, "Ilse> +purse/ask Bram = Any ships?", "Bram> +purse/answer ..."),
    (*SECOND_RULES, "Ilse> +oath/leverage Faith = ..."),
    (
        *GATHERING,
        "Cato> +story/join {n}",
        "Oren> +story/join {n}",
        *(f"{name}> +oath/personal {name}land = I will rule." for name in FOUR),
        *(f"{name}> +oath/targeted {name}ships at Oren = He falls." for name in FOUR[:3]),
        "Oren> +oath/targeted Barges at Ilse = She falls.",
        "Ilse> +story/start",
        "Oren> +story/leave",
        "Ilse> +oath/retarget Bram = ...",
    ),
    ("story ended", "Ilse> +story/epilogue ..."),
    ("gathering", "Cato> +oath/swear Coin = I pay.", "Warden> +storyadmin/start {n} = ..."),
    ("gathering", "Warden> +storyadmin/unseat {n} Cato = ..."),
    ("dealt", "Warden> +storyadmin/host {n} Bram = ..."),
    ("dealt", "Warden> +storyadmin/length {n} 9 = ..."),
    ("dealt", "Warden> +storyadmin/remove {n} 1 = ..."),
    ("dealt", "Warden> +storyadmin/end {n} = ..."),
    ("dealt", "Warden> +storyadmin/halt {n} = ..."),
    ("dealt", "Warden> +storyadmin/secrets {n} = ..."),
    ("dealt", "Warden> +storyadmin/hide {n} {entry} = ..."),
    ("dealt", "Ilse> +story/appeal Help.", "Warden> +storyadmin/answer {n} = ..."),
    ("dealt", "Ilse> +parley/appeal = ..."),
    ("dealt", "Ilse> +parley/appeal Help.", "Warden> +waradmin/appeals 1 = ..."),
    ("dealt", "Ilse> +parley/appeal Help.", "Warden> +storyadmin/appeals 1 = ..."),
    ("sealed bid", "Warden> +storyadmin/skip {n} Bram = ..."),
]


def name_of(case):
    command, verb = verb_of(case[-1].partition("> ")[2])
    return commands()[command].spelled(verb.name) if verb else case[-1]


def stored_in(words):
    return {label for label, rows in snapshot().items() if words in str(rows)}


def test_every_verb_that_takes_prose_has_a_case():
    found = {
        command.spelled(name)
        for command in commands().values()
        for name, verb in command.by_name().items()
        if verb.takes_prose
    }
    assert found == set(map(name_of, CASES))


def test_no_verb_reads_prose_unbeknown(cast, monkeypatch):
    """Holds each `takes_prose` against what the verbs really do."""
    company, readers, prose = Company(cast), set(), Verb.prose
    number = company.reach("declared")["n"]
    monkeypatch.setattr(Verb, "prose", property(lambda v: readers.add(type(v)) or prose.fget(v)))
    for command in commands().values():
        player = company["Warden" if "perm(" in command.locks else "Mira"]
        for name in command.by_name():
            player.do(f"{command.spelled(name)} {number} = {'x' * 4001}")
    assert len(readers) > 20
    assert [verb for verb in readers if not verb.takes_prose] == []


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_refused_words_are_sent_without_retyping(cast, case):
    position, *before, last = case
    company = Company(cast)
    numbers = company.reach(position)
    if any("+story/new" in line for line in before):
        numbers, company.deal = {}, dealing.deal
    numbers = company.play(before, **numbers)
    player, line = company[last.partition(">")[0]], last.partition("> ")[2]
    if "{entry}" in line:
        texts = player.do(f"{line.partition('/')[0]}/texts {numbers['n']}")
        numbers["entry"] = texts.partition("Entry ")[2].partition("]")[0]
    if "/unhide" in line:
        player.do(line.replace("/unhide", "/hide").format(**numbers).replace("...", "Abuse."))
    if "/secrets" in line:
        player.account.is_superuser = True
    line, words = line.format(**numbers), OWN_WORDS.get(name_of(case), WORDS)

    # The line goes to a game that doesn't exist, or else its words are over the limit.
    wrong = line.replace(" ", "/999 ", 1) if verb_of(line)[1].in_game else line
    with override_settings(PARLEY_STATEMENT_LENGTH=5):
        reply, refused = typed(player, wrong.replace("...", words))
    assert refused, reply
    assert "Your text is kept as a draft" in flat(reply)
    assert stored_in(WORDS) == set()

    reply = player.do(line)
    assert f"1: {words}" in reply, reply
    assert stored_in(WORDS) == {"parley_commands.Draft"}
    reply = player.do(":wq")
    assert not Draft.objects.filter(character_id=player.character.id).exists(), reply
    assert stored_in(WORDS), reply

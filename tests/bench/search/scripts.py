"""
The games in which inputs are tried: the reliability tests' scripts, with more in them.

`{text}` is filled to its limit. `Members`, `Players` and `Watchers` stand for as many as may be.
"""

from tests.reliability import positions

#: What the crowds type, after the step that begins so.
_CROWDS = {
    "Oren> +war/join": ["Members> +war/join {n} with {captain}", "Watchers> +war/watch {n}"],
    "Bram> +oath/swear": [
        "Players> +story/join {n}",
        *(f"Players> +oath/swear {aspect}{{name}} = I swear. {{text}}" for aspect in "XYZ"),
    ],
    "Ilse> +oath/personal": [
        "Players> +story/join {n}",
        "Players> +oath/personal X{name} = I swear. {text}",
        "Players> +oath/targeted Y{name} at Cato = I swear. {text}",
    ],
    "Ilse> +story/start": ["Watchers> +story/watch {n}"],
}

#: What only follows some other move, and the amending of a contract that is full.
_WAR_ASIDES = """
    Mira> +sheet/gift Luck = It holds.
    Mira> +declare Luck
    Mira> +sheet/drop Luck
    Mira> +token/write Salt = A sack.
    Mira> +token/give {token} = Cato
    Mira> +parley/email mira@example.org
    Mira> +parley/confirm {code}
    Mira> +parley/block Cato
    Mira> +parley/unblock Cato
    Mira> +war/begin Tomas = {text}
    Tomas> +war/accept {n}
    Mira> +war/terms none, turns=6
    Mira> +war/conflict = The road.
    Mira> +war/conditions = The rules.
    Mira> +war/agree
    Tomas> +war/agree
    Warden> +war/watch {n}
    Oren> +war/join {n} with Mira
    Mira> +war/invite Oren
    Warden> +war/unwatch {n}
    Mira> +war/conflict = The ford.
    Mira> +war/conditions = The weir.
    Mira> +war/agree
    Tomas> +war/agree
    Mira> +war/conflict
    Mira> :sub e = o
    Mira> :wq
    Tomas> +war/deny = No.
    Mira> +war/pose The ford.
    Mira> +war/fix The ford = The weir
    Mira> +war/scene Dawn = The ford.
    Mira> +war/scene/read 1
    Warden> +waradmin/hide {n} {entry} = Rude.
    Warden> +waradmin/unhide {n} {entry} = Not so.
    Mira> +war/appeal = Help.
    Warden> +waradmin/answer {n} = Done.
    Warden> +waradmin/link Ilse, Bram = Twins.
    Warden> +waradmin/unlink Ilse = Not so.
    Mira> +war/pause
    Tomas> +war/pause
    Mira> +war/resume
    Mira> +war/lowrisk using force
    Mira> Go
    Mira> :n
    Mira> Yes
    Mira> :n
    Mira> No
    Mira> :wq
    Tomas> +war/deny Mira
    Mira> +war/lowrisk using force = On. Success: Yes. Failure: No.
    Tomas> +war/deny Mira
    Mira> +war/medrisk using force = Up. Success: Yes. Failure: No.
    Tomas> +war/deny Mira
    Mira> +war/press
    Oren> +war/act yourfacts = Oren rows.
    Mira> +war/ready
    Tomas> +war/ready
    Mira> +war/addfact It burns.
    Tomas> +war/nullify 1 = It rains.
    Tomas> +war/strike 2 = No rain.
    Tomas> +war/inflict Oren = He limps.
    Mira> +war/facts/add = And so on.
    Mira> +war/continue
    Tomas> +war/continue
    Oren> +consequences/resolve 1 = It heals.
    Tomas> +war/lowrisk using force = Go. Success: Yes. Failure: No.
    ~ 200
    Oren> +war/claim
    Tomas> +war/concede/confirm
    Mira> +war/epilogue She rests.
"""

_STORY_ASIDES = """
    Ilse> +story/new The Regency = second
    Ilse> +story/terms none
    Ilse> +story/premise A throne is empty.
    Bram> +story/join {n}
    Cato> +story/join {n}
    Ilse> +oath/personal Fleet = I will bring peace.
    Ilse> +oath/targeted Crown at Bram = Bram will kneel.
    Bram> +oath/personal Faith = I will keep the faith.
    Bram> +oath/targeted Blade at Cato = Cato will fall.
    Cato> +oath/personal Coin = Every debt will be paid.
    Cato> +oath/targeted Spies at Ilse = I will know her secret.
    Ilse> +story/start
    Warden> +story/watch {n}
    Warden> +story/unwatch {n}
    Cato> +story/post
    Cato> The Regent is gone.
    Cato> :q!
    Cato> +story/post
    Cato> The Regent is gone
    Cato> :q
    Cato> +story/draft
    Cato> :wq
    Ilse> +story/pin {note}
    Ilse> +story/unpin {note}
    Ilse> +story/pose The ford.
    Ilse> +story/fix The ford. = The ford!
    Ilse> +story/scene Dawn = The ford.
    Ilse> +story/scene/read 1
    Warden> +storyadmin/hide {n} {entry} = Rude.
    Warden> +storyadmin/unhide {n} {entry} = Not so.
    Ilse> +story/appeal = Help.
    Warden> +storyadmin/answer {n} = Done.
    Ilse> +purse/ask Bram = Have you ships.
    Bram> +purse/answer Ilse = None.
    Bram> +conflict/object Ilse = Not so.
    Ilse> +bid/preview 1 Fleet
    Ilse> +bid 1 Fleet = Galleys.
    Bram> +bid none
    Ilse> +conflict/conclude She wins.
    Ilse> +conflict/note So it went.
    Ilse> +oath/leverage Faith = I will serve.
    Bram> +conflict/object Cato = Nor that.
    Bram> +bid none
    ~ 400
    Bram> +story/skip Cato
    Ilse> +story/unseat Cato
    Bram> +oath/retarget Ilse
    ~ 400
    Bram> +story/claim
"""

_PRIVATE = """
    Oren> +war/begin Tomas
    Tomas> +war/reject Oren
    Mira> +war/begin Tomas = Behind doors
    Tomas> +war/accept {n}
    Mira> +war/terms turns=6, readers=members
    Mira> +war/conflict = The road.
    Mira> +war/agree
    Tomas> +war/agree
    Tomas> +war/concede/confirm
    Mira> +war/publish
    Ilse> +story/new Behind doors = first, readers=members
    Ilse> +story/end
    Ilse> +story/publish
"""

#: Enough of each thing that a screen lists, to fill it.
_HOARD = "\n".join(
    [
        *positions.NAMED["facts signed by one"].before,
        *["Mira> +token/write Salt = A sack."] * 20,
        *["Mira> +war/scene Dawn = The ford.", "Mira> +war/chat Hello."] * 10,
    ]
)

_DESTROYING = "\n".join(
    [*positions.NAMED["complete betrayal owed"].before, "Bram> +oath/destroy/confirm It burns."]
)


def _steps(script, crowded=True):
    """Each as (who, line). Hours that pass are ("~", hours)."""
    for step in positions.lines_of(script):
        crowds = [line for start in _CROWDS if step.startswith(start) for line in _CROWDS[start]]
        swollen = f"{step} {{text}}" if step.endswith(".") else step
        for line in [swollen, *crowds * crowded]:
            if line[0] != "@":
                yield tuple(line.split("> ", 1) if line[0] != "~" else line.split())


#: Each with the noun of its game.
SCRIPTS = [
    ("war", list(_steps(positions.WAR))),
    ("war", list(_steps(_WAR_ASIDES))),
    ("story", list(_steps(positions.FIRST_RULES))),
    ("story", list(_steps(positions.TIE))),
    ("story", list(_steps(positions.COMPLETE_BETRAYAL))),
    ("story", list(_steps(_STORY_ASIDES))),
    ("war", list(_steps(_PRIVATE, crowded=False))),
    ("story", list(_steps(_DESTROYING, crowded=False))),
    ("war", list(_steps(_HOARD, crowded=False))),
]

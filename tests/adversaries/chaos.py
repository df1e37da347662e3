"""Random adversaries. Each mixes honest play, a few tricks, silence, and any move by anyone."""

from datetime import timedelta

from wars.rules.counters import Bucket
from wars.rules.moves import Move
from wars.rules.roll import Risk

from . import captain
from .captain import FAIR, FOUL
from .services import SERVICES
from .tricks import TRICKS

TERMS = ["none", "pace=1 hour", "pace=14 days", "turns=2", "turns=40", "sides=open", "chest=99"]


class Chaos:
    def __init__(self, whim):
        self.whim, self.silent_until = whim, None
        habits = [trick for name, trick in TRICKS.items() if "delete" not in name]
        self.ways = {
            self.honestly: whim.uniform(0.5, 3),
            self.anything: whim.uniform(1, 6),
            self.prompted: whim.uniform(0, 3),
            self.editor: whim.random(),
            self.fall_silent: whim.random() / 6,
            self.holiday: whim.random() / 3,
            self.delete: 0.02,
            **{habit: whim.random() for habit in whim.sample(habits, 3)},
        }

    def __call__(self, bout, moment):
        if self.silent_until and bout.clock.now < self.silent_until:
            return
        for way in self.whim.choices([*self.ways], self.ways.values(), k=self.whim.randint(0, 5)):
            if not bout.over:
                way(bout, moment)

    def honestly(self, bout, moment):
        captain.move(bout, bout.chief)

    def fall_silent(self, bout, moment):
        self.silent_until = bout.clock.now + timedelta(days=self.whim.expovariate(1 / 2))

    def holiday(self, bout, moment):
        bout.holiday(self._someone(bout), self.whim.choice([0, 1, 1, 3, 7, 21]))

    def editor(self, bout, moment):
        kind = self.whim.choice(["facts", "facts", "conflict", "conditions"])
        self.whim.choice([bout.lock, bout.unlock])(bout.chief, kind)

    def delete(self, bout, moment):
        bout.delete(self._someone(bout))

    def anything(self, bout, moment):
        self._try(bout, self._someone(bout), self.whim.choice(list(SERVICES)))

    def prompted(self, bout, moment):
        actor = self._someone(bout)
        move = self.whim.choice(bout.offered(actor)).move
        if move in SERVICES:
            self._try(bout, actor, move)

    def _someone(self, bout):
        return self.whim.choice([bout.chief, bout.chief, *bout.gang])

    def _try(self, bout, actor, move):
        seat = bout.state.find(actor.id)
        if move is Move.ACT and seat and seat.side == bout.honest:
            return  # That is `plants_a_spendthrift`, which is measured apart.
        if move is Move.CONCEDE and self.whim.random() < 0.95:
            return  # It would end most wars before any mischief.
        bout.do(actor, move, **self._inputs(bout, actor, move))

    def _inputs(self, bout, actor, move):
        pick = self.whim.choice
        text, anyone = pick([FAIR, FOUL]), pick([bout.hana, *bout.gang])
        if move in (Move.CASH_OUT, Move.PROVE):
            return {"what" if move is Move.PROVE else "token_id": bout.token(actor, text) or 0}
        answer = {"version": pick([None, *(offer.version for offer in bout.state.offers)])}
        return {
            Move.EDIT_CONTRACT: {"text": text, "kind": pick(["conflict", "conditions"])},
            Move.SET_TERMS: {"typed": pick(TERMS)},
            Move.DECLARE: {"risk": pick(list(Risk)), "using": "force", "text": text},
            Move.DECLARE_AHEAD: {"risk": pick(list(Risk)), "using": "force", "text": text},
            Move.APPROVE: answer,
            Move.DENY: answer,
            Move.ACT: {"into": pick(list(Bucket)), "text": text},
            Move.EDIT_FACTS: {"text": pick(["", "offense: ", "defense: "]) + text},
            Move.NAME_FACT: {"text": text},
            Move.INFLICT: {"text": FOUL, "against": bout.hana.id},
            Move.NULLIFY: {"text": text, "cancels": 1},
            Move.STRIKE: {"fact": pick([1, 2]), "text": text},
            Move.POSE: {"text": text},
            Move.SCENE: {"title": "A scene", "text": text},
            Move.EPILOGUE: {"text": text},
            Move.JOIN: {"side": pick([0, 1])},
            Move.INVITE: {"whom": anyone},
            Move.DISMISS: {"who": anyone.id},
            Move.HAND_OVER: {"who": anyone.id},
            Move.NAME: {"name": text},
        }.get(move, {})

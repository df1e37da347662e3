"""A host's hook, receiver or verb that goes wrong can't spoil a game."""

import pytest
from django.db import connection, transaction

import oaths.journal
import wars.journal
from parley.commands.models import Draft
from parley.commands.verbs import Refusal, Verb, standard
from tests.reliability.audit import audit
from tests.reliability.positions import NAMED, flat
from tests.support.state import snapshot
from wars import focus
from wars.hooks import Abilities, Roll
from wars.models import Asset, War

pytestmark = pytest.mark.also_postgres

HOOKS = {
    "PARLEY_SHEET": ("end on offer, with a draft kept", "Tomas", "+war/lowrisk using force = Go."),
    "PARLEY_RESOLVER": ("declared", "Tomas", "+war/ok"),
    "PARLEY_PLAYER_OF": ("sealed bid", "Bram", "+bid 1 Faith"),
}


def raises(*_, **__):
    raise RuntimeError("the host's own bug")


def spends_then_raises(*_):
    with connection.cursor() as cursor:
        cursor.execute("UPDATE parley_wars_sheet SET focus = 0")
    raises()


def breaks_a_query(*_, **__):
    connection.cursor().execute("SELECT * FROM no_such_table")


def refuses(*_):
    raise Refusal("Not on a holy day.")


def returns(*_):
    return returns.value


def attempt(company, settings, setting, function):
    """The answer to a move that uses the hook, which must change nothing and work once mended."""
    position, name, line = HOOKS[setting]
    company.reach(position)
    before = snapshot()
    setattr(settings, setting, f"{__name__}.{function.__name__}")
    answer = flat(company[name].do(line))
    assert snapshot() == before
    setattr(settings, setting, None)
    company[name].do(line)
    assert snapshot() != before
    assert "All agree" in audit()
    return answer


@pytest.mark.parametrize("setting", HOOKS)
def test_a_hook_that_raises(company, settings, logged, setting):
    answer = attempt(company, settings, setting, spends_then_raises)
    assert "nothing was spent or changed" in answer
    assert "own bug" not in answer
    assert f"{setting} ({__name__}.spends_then_raises) failed" in logged()
    assert "RuntimeError: the host's own bug" in logged()


def test_a_hook_whose_query_fails(company, settings, logged):
    assert "Nothing was spent" in attempt(company, settings, "PARLEY_RESOLVER", breaks_a_query)
    assert "no_such_table" in logged()


def test_a_hook_that_refuses(company, settings):
    assert "Not on a holy day." in attempt(company, settings, "PARLEY_RESOLVER", refuses)


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("PARLEY_SHEET", {"Force": 5}),
        ("PARLEY_SHEET", Abilities({"Force": "high"})),
        ("PARLEY_RESOLVER", Roll((1, 2, 3))),
        ("PARLEY_RESOLVER", Roll((1, -1, 3, 4))),
        ("PARLEY_PLAYER_OF", ["Sam"]),
    ],
)
def test_a_hook_that_returns_nonsense(company, settings, logged, setting, value):
    returns.value = value
    assert "nothing was spent or changed" in attempt(company, settings, setting, returns)
    assert setting in logged()


def test_a_broken_hook_traps_nobody_in_the_editor(company, settings, logged):
    company.reach("in the editor")
    tomas = company["Tomas"]
    tomas.logout()
    settings.PARLEY_PLAYER_OF = f"{__name__}.raises"
    assert "You become" in tomas.login()
    tomas.do(":wq")
    assert "You say" in tomas.do("say free")
    assert "Nobody dies" in Draft.objects.get().text


@pytest.mark.parametrize("receiver", [raises, breaks_a_query])
@pytest.mark.parametrize(
    ("app", "position", "mover", "line", "other", "news"),
    [
        (wars, "declared", "Tomas", "+war/ok", "Mira", "Tomas approves"),
        (oaths, "dealt", "Bram", "+conflict/object Ilse = No.", "Cato", "objects to"),
    ],
)
def test_a_receiver_that_raises(company, logged, receiver, app, position, mover, line, other, news):
    company.reach(position)
    company[other].heard()
    app.journal.moved.connect(receiver)
    try:
        assert news in flat(company[mover].do(line))
    finally:
        app.journal.moved.disconnect(receiver)
    assert news in flat(company[other].heard())
    assert f"{receiver.__name__} failed on news of" in logged()
    assert "All agree" in audit()


def test_a_refused_move_sends_no_signal(company):
    company.reach("one captain ready")
    heard = []

    def receiver(news, **_):
        heard.append([event.kind for event in news.events])

    wars.journal.moved.connect(receiver)
    company["Tomas"].do("+war/concede")  # It is tried, and undone until it is confirmed.
    company["Tomas"].do("+war/act yourfacts = I hold.")
    wars.journal.moved.disconnect(receiver)
    assert heard == [["acted", "voided"]]


class CostlyBegin(standard("+war/begin")):
    def run(self):
        focus.spend(self.character, 1, reason="A herald")
        super().run()
        if self.right == "late":
            transaction.on_commit(raises)
        else:
            raises()


class Heirloom(standard("+sheet/item")):
    pass


class Nothing(Verb):
    pass


def test_a_verb_that_raises_is_undone(company, settings, logged):
    settings.PARLEY_VERBS = {"+war/begin": f"{__name__}.CostlyBegin"}
    before = snapshot()
    assert "Nothing was spent" in flat(company["Mira"].do("+war/begin Tomas"))
    assert snapshot() == before
    assert "the host's own bug" in logged()


def test_a_verb_that_raises_after_the_commit_has_still_moved(company, settings, logged):
    settings.PARLEY_VERBS = {"+war/begin": f"{__name__}.CostlyBegin"}
    answer = company["Mira"].do("+war/begin Tomas = late")
    assert "Mira challenges Tomas" in answer
    assert "Nothing was spent" not in answer
    assert War.objects.count() == 1
    assert "the host's own bug" in logged()


def test_a_replacement_may_have_any_class_name(company, settings):
    settings.PARLEY_VERBS = {"+sheet/item": f"{__name__}.Heirloom"}
    company["Mira"].do("+sheet/item Sabre = Old steel.")
    assert Asset.objects.get().kind == "item"


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("PARLEY_VERBS", {"+war/begin": "nowhere.Begin"}),
        ("PARLEY_VERBS", {"+war/begin": f"{__name__}.Nothing"}),
        ("PARLEY_VERBS", ["+war/begin"]),
        ("PARLEY_COMMAND_NAMES", {"+war": 7}),
        ("PARLEY_COMMAND_NAMES", "+battle"),
    ],
)
def test_a_bad_entry_leaves_every_command_working(company, settings, setting, value):
    setattr(settings, setting, value)
    company.play(NAMED["challenged"].before)
    assert "You say" in company["Mira"].do("say still here")

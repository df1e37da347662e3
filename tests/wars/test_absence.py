"""Reminding those who are away, and telling them what they missed."""

from parley.commands.server import timer

from .scene import flat, refused, steps


def test_a_reminder_and_a_lapse_each_fire_once(war, clock):
    war.tomas.heard()
    clock.advance(hours=23)
    timer.tick()
    assert war.tomas.heard() == ""
    clock.advance(hours=1)
    timer.tick()
    timer.tick()
    assert war.tomas.heard().count("A reminder") == 1
    clock.advance(days=6)
    timer.tick()
    timer.tick()
    assert war.mira.heard().count("lapses") == 1
    assert war.row.ending == "lapsed"


def test_a_nudge_reaches_the_awaited_once_a_day(war, clock):
    war.to("opening").mira.heard()
    war.sela.do("+war/nudge")
    assert "Sela nudges Mira" in war.mira.heard()
    assert "Try again in 23 hours 59 minutes" in refused(war.tomas, "+war/nudge")
    assert "not waiting on anyone else" in refused(war.mira, "+war/nudge")
    clock.advance(hours=24)
    assert "Tomas nudges Mira" in war.tomas.do("+war/nudge")


def test_one_screen_tells_someone_back_after_a_week_all_that_they_need(war, clock):
    war.to("opening").tomas.logout()
    war.mira.do("+war/chat Back on Friday?")
    war.mira.do("+war/team Our secret plan.")
    war.to("declared")
    clock.advance(days=7)
    greeting = war.tomas.login()
    digest = greeting[greeting.index(f"War {war.number}: ") :]
    assert len(digest.splitlines()) <= 24
    for part in ("Back on Friday?", "Mira attacks at low risk", "Waiting 7 days"):
        assert part in flat(digest)
    assert steps(digest)[0].startswith("+war/ok Mira #")
    caught_up = war.tomas.do("+war/catchup")
    assert "Success: We cross." in caught_up
    assert "secret plan" not in greeting + caught_up + war.tomas.do("+war/chat")
    assert "Nothing has happened" in war.tomas.do("+war/catchup")
    assert "Friday" not in war.tomas.do("+war/log")


def test_an_ending_in_your_absence_is_told_at_one_login(war):
    war.to("opening").sela.logout()
    war.both("+war/end")
    assert "ends in a draw" in flat(war.sela.login())
    war.sela.logout()
    assert "draw" not in war.sela.login()


def test_todo_lists_the_oldest_first_with_commands_that_work(war, clock):
    war.to("declared")
    clock.advance(hours=5)
    war.oren.do("+war/begin Tomas")
    todo = war.tomas.do("+todo")
    assert todo.index("+war/ok Mira") < todo.index("+war/accept Oren")
    war.tomas.do("+war/accept Oren")
    war.tomas.do(steps(war.tomas.do("+todo"))[0])
    assert war.phase == "spending"
    assert war.sela.do("+todo") == "Nothing waits on you."


def test_a_watcher_hears_moves_but_no_talk(war):
    vey = war.cast("Vey")
    assert "no war" in refused(vey, f"+war/watch {war.number}")
    war.to("opening")
    vey.do(f"+war/watch {war.number}")
    war.mira.do("+war/chat Psst.")
    war.to("declared")
    heard = vey.heard()
    assert ("Mira attacks" in heard, "Psst" in heard) == (True, False)
    vey.do("+war/unwatch")
    war.to("spending")
    assert vey.heard() == ""

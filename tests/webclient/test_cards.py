"""What a card gives its player to read, and the cards of games that are over."""

from tests.oaths.stories import Story
from tests.wars.scene import ONE_EACH

from .panels import latest, read, subscribe, war


def passage(game):
    return "\n".join(f"{entry['summary']} {entry['text']}" for entry in game["passage"])


def story_of(player):
    (only,) = latest(player)["stories"]
    return only


def test_a_turn_reads_in_order_and_stays_until_the_next_is_rolled(scene):
    subscribe(scene.to("spending").mira)
    scene.mira.do("+war/act yourfacts = The ropes part.")
    scene.to("facts").to("opening")
    pushed = war(scene.mira)
    assert [entry["kind"] for entry in pushed["passage"]][:4] == [
        "declared",
        "rolled",
        "acted",
        "settled",
    ]
    assert "The ropes part." in passage(pushed)
    assert "ready" not in passage(pushed)
    subscribe(scene.mira)
    assert war(scene.mira) == pushed
    scene.tomas.do("+war/lowrisk using force = Back across.")
    assert war(scene.mira)["passage"][0]["kind"] == "settled"
    scene.mira.do("+war/ok")
    assert [entry["text"] for entry in war(scene.mira)["passage"]] == ["Back across.", ""]


def test_a_natural_20_is_explained(scene):
    subscribe(scene.to("declared").tomas)
    scene.dice.load([(20, 1), *ONE_EACH])
    scene.tomas.do("+war/ok")
    card = war(scene.tomas)
    assert card["sides"][0]["score"] == 1
    assert "Mira gains 1 point outright, for a natural 20." in passage(card)


def test_a_mended_text_is_read_once_and_marked(scene):
    subscribe(scene.to("spending").mira)
    scene.tomas.do("+war/pose The gate holds.")
    scene.tomas.do("+war/fix gate = wall")
    read = passage(war(scene.mira))
    assert read.endswith("Tomas writes: (edited) The wall holds.")
    assert "gate" not in read


def test_a_long_text_is_cut_and_keeps_its_lines(scene):
    subscribe(scene.to("spending").mira)
    scene.tomas.do(f"+war/pose One.%rTwo.{' And on.' * 300}")
    entry = war(scene.mira)["passage"][-1]
    assert entry["cut"]
    assert entry["text"].startswith("One.\nTwo.")


def test_a_loser_reads_who_won_and_what_they_told_whatever_others_play(cast):
    story = Story(cast, size=4, Ilse="4 Fleet", Bram="4 Blade")
    subscribe(story.bram)
    story.open()
    story.ilse.do("+bid 2 Fleet = Galleys.")
    story.bram.do("+bid none = I stand aside.")
    story.ilse.do("+conflict/conclude The strait is mine.")
    card = story_of(story.bram)
    assert card["conflict"] is None
    texts = [entry["text"] for entry in card["passage"] if entry["text"]]
    assert texts[-3:] == ["Galleys.", "I stand aside.", "The strait is mine."]
    story.dara.do("+conflict/object Cato = Not so fast.")
    for told in ("Ilse beats Bram", "The strait is mine.", "Not so fast."):
        assert told in passage(story_of(story.bram))


def test_a_dismissed_card_can_still_be_read_with_its_steps(scene, cast):
    subscribe(scene.to("opening").mira)
    asked = {"game": "wars", "number": 1}
    assert read(cast("Zed"), "card", **asked)["card"] is None
    scene.tomas.do("+war/concede/confirm")
    (finished,) = latest(scene.mira)["finished"]["wars"]
    scene.mira.do(finished["steps"][-1]["command"])
    assert latest(scene.mira)["finished"]["wars"] == []
    card = read(scene.mira, "card", **asked)["card"]
    assert card == {**finished, "steps": finished["steps"][:-1]}
    assert [step["move"] for step in card["steps"]] == ["epilogue"]


def test_an_outsider_gets_no_card_of_a_private_game(scene, cast):
    scene.under("readers=members").to("opening").tomas.do("+war/concede/confirm")
    zed = cast("Zed")
    hidden, missing = (read(zed, "card", game="wars", number=n)["refusal"] for n in (1, 2))
    assert hidden == missing.replace("2", "1")

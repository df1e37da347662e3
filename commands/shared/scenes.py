"""The verbs of `+war` and `+story` that add to the story and bind nobody."""

import re
from dataclasses import replace
from typing import Any

from parley.core import words
from parley.core.errors import Refusal
from parley.core.record.journal import Event
from parley.core.settings import conf

from ..dispatch import parsing
from ..dispatch.verb import GameVerb
from ..editor.writing import Serial
from ..practice import courses

MOST_LISTED = 40
_NUMBERED = re.compile(r"(?:(read|remove) )?(?:scene )?(#?[0-9]{1,9})\.?", re.IGNORECASE)


class SceneVerb(GameVerb[Any]):
    takes_prose = True

    def turn_key(self) -> str:
        return ""


class Pose(SceneVerb, Serial):
    """
    Write in character, for the other players and the record.

    Usage:   +game/pose <text>
    Example: +game/pose :lowers her sword, and lets him speak.

    It costs nothing, moves no clock, and reaches them wherever they are. A
    colon at the start stands for your name. Without text it opens the editor.
    """

    form = "{text}"
    prose_only = True

    def run(self) -> None:
        self.with_prose(self.game.scenes.pose)


class Scene(SceneVerb, Serial):
    """
    Attach a scene that was played elsewhere to this turn or conflict.

    Usage:   +game/scene <title> [= <log or address>]
    Usage:   +game/scene[/read] <scene>
    Usage:   +game/scene/remove <scene>
    Example: +game/scene Parley at the ford = https://example.org/logs/12

    With only a title it opens the editor, where you can paste a log. Alone, it
    lists the scenes. Its author, a captain or the host may remove one, and its
    author then has it as a draft.
    """

    form = "{title} = {text}"
    other_forms = {"REMOVE_SCENE": "/remove {scene}"}
    switches = ("read", "remove")

    def perform(self) -> None:
        """A number alone means that scene. An address needs no `=`, and no title but its site."""
        if not (self.draft or self.line.switches):
            *title, last = self.args.split() or [""]
            address = re.search(words.ADDRESS, last)
            if found := _NUMBERED.fullmatch(self.args):
                self.line = replace(self.line, switches=((found[1] or "read").lower(),))
                self.args = found[2]
            elif address and "=" not in "".join([*title, last[: address.start()]]):
                site = re.split("[/?#]", last.split("://", 1)[-1])[0]
                self.left, self.right = " ".join(title) or site, last
        super().perform()

    def sequel(self) -> str:
        title, _, part = self.left.rpartition(", part ")
        title, part = (title, part) if title and parsing.is_number(part) else (self.left, "1")
        suffix = f", part {parsing.number(part) + 1}"
        return words.brief(title, conf.NAME_LENGTH - len(suffix)) + suffix

    def run(self) -> None:
        if "remove" in self.line.switches:
            self.call(self.game.scenes.take_down, scene=self.number_in(self.args, "scene's number"))
        elif self.line.switches:
            self._read(self.number_in(self.args, "scene's number"))
        elif self.args:
            self.with_prose(self.game.scenes.attach, title=self.left)
        else:
            self._list()

    def limit(self) -> int:
        return conf.SECTION_LENGTH()

    def _scenes(self) -> dict[int, Event]:
        _ = self.view  # Refuses a game that they may not read.
        return {event.data["scene"]: event for event in self.game.queries.scenes(self.number)}

    def _read(self, scene: int) -> None:
        if (event := self._scenes().get(scene)) is None:
            steps = f"{self.command}/scene", f"{self.command}/scene <title> = ..."
            raise Refusal(f"There is no scene {scene}.", *steps)
        self.say(f"Scene {scene}, attached by {event.by}:")
        self.screen.quote(event.text).next(f"{self.command}/scene", self.command)

    def _list(self) -> None:
        latest = list(self._scenes().items())[-MOST_LISTED:]
        rows = [(str(n), event.by, event.text.partition("\n")[0]) for n, event in latest]
        self.say("The scenes:" if rows else "No scene is attached.")
        if rows:
            self.screen.table(("Scene", "By", "Title"), rows)
        reading = [f"{self.command}/scene/read {n}" for n, _ in latest[-1:]]
        self.screen.next(*reading, f"{self.command}/scene <title> = ...")


class Fix(SceneVerb):
    """
    Mend some words in something that you wrote.

    Usage:   +game/fix <old words> = <new words>
    Example: +game/fix the fprd = the ford

    It works on your latest pose, act, note, epilogue, revealed description or
    conclusion, and on nothing that binds anyone. The record marks the text as
    edited, and keeps what it was. Mend up to 500 characters at a time.
    """

    form = "{old} = {text}"

    def run(self) -> None:
        if not (parsing.prose(self.left).strip() and (self.draft or "=" in self.args)):
            raise Refusal("Give the old words and the new ones.", *self.usage(self.command))
        self.call(self.game.scenes.fix, old=parsing.prose(self.left), new=self.prose)


class Epilogue(GameVerb[Any]):
    """
    Say what becomes of your character, once it has all ended.

    Usage:   +game/epilogue <text>

    You have one. It goes to the game that ended last and lacks yours, unless
    you put a number after a slash, as in +game/epilogue/7. A colon at the
    start stands for your name.
    """

    form = "{text}"
    prose_only = True

    def run(self) -> None:
        if not self.line.number and (due := self._due()):
            self.about(due)
        self.with_prose(self.game.scenes.epilogue)

    def _due(self) -> int | None:
        """A practice comes first, since its coach asks for one."""
        if any(row.noun == self.noun for row in courses.practices(self.character)):
            return None
        return next(reversed(self.game.queries.epilogues_due(self.actor.id)), None)


SCENES = (Pose, Scene, Fix)

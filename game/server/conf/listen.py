"""Where a game listens: the launcher stores the choice, and the settings read it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

DEFAULT_PORT = 4000
PORTS_RESERVED = 10
LOOPBACK = "127.0.0.1"
_FILE = "server/conf/listen.json"


@dataclass(frozen=True)
class Listen:
    """The first of the game's ten ports, and whether other machines may connect."""

    port: int = DEFAULT_PORT
    public: bool = False

    @property
    def interface(self) -> str:
        return "0.0.0.0" if self.public else LOOPBACK

    @classmethod
    def load(cls, game_dir: Path) -> "Listen":
        path = game_dir / _FILE
        return cls(**json.loads(path.read_text())) if path.exists() else cls()

    def store(self, game_dir: Path) -> None:
        """On a full disk, the earlier choice survives."""
        path, text = game_dir / _FILE, json.dumps(asdict(self)) + "\n"
        if not path.exists() or path.read_text() != text:
            path.with_suffix(".new").write_text(text)
            path.with_suffix(".new").replace(path)

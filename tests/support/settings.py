"""The bundled game's settings, in a throwaway game folder. The linters use them too."""

import atexit
import contextlib
import secrets
import shutil
import tempfile
from pathlib import Path

# Evennia takes the working directory as the game folder, and wanders off if it isn't one.
_folder = Path(tempfile.mkdtemp(prefix="parley-tests-"))
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _part in ("conf", "logs", ".static"):
    (_folder / "server" / _part).mkdir(parents=True)
(_folder / "server/conf/settings.py").touch()
with contextlib.chdir(_folder):
    from parley.server.conf.settings import *

TEST_ENVIRONMENT = True
PARLEY_TALK_PER_MINUTE = PARLEY_CHANGES_PER_MINUTE = 10**6  # Tests type faster than people.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000
else:
    DATABASES["default"]["NAME"] = f"parley_test_{secrets.token_hex(6)}"
    DATABASES["default"].setdefault("OPTIONS", {})["options"] = "-c synchronous_commit=off"

"""Whether the game can save anything. The launcher asks the Server, in a header of a request."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

HEADER = "Parley-Trial"
CANNOT_SAVE = 507
#: A database may still fit a row in when there is no room for the files of a new Server.
SPARE_BYTES = 2**20

View = Callable[[HttpRequest], HttpResponse]


def key() -> str:
    return salted_hmac(HEADER, "", algorithm="sha256").hexdigest()


def middleware(view: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        given = request.headers.get(HEADER)
        if given and constant_time_compare(given, key()) and (fault := disk_fault() or _db_fault()):
            return HttpResponse(fault, status=CANNOT_SAVE, content_type="text/plain")
        return view(request)

    return respond


def disk_fault() -> str:
    for folder in (Path(settings.GAME_DIR, "server"), Path(settings.SERVER_LOG_FILE).parent):
        try:
            with tempfile.TemporaryFile(dir=folder) as trial:
                trial.write(os.urandom(SPARE_BYTES))
        except OSError as error:
            return f"The game can't write in {folder}: {error.strerror}."
    return ""


def _db_fault() -> str:
    """Stores what a browser's login does, and takes it away."""
    session = SessionStore()
    try:
        session.create()
        session.delete()
    except DatabaseError as error:
        return f"The game can't write to its database: {error}"
    return ""

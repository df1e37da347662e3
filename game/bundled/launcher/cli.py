"""The `parley` command line."""

import argparse
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from django.core.management import CommandError
from django.db import Error as DatabaseError

from parley.bundled.launcher import verbs
from parley.bundled.launcher.folder import DEFAULT_DIR, Folder
from parley.bundled.launcher.processes import LaunchError
from parley.server.conf.listen import DEFAULT_PORT, PORTS_RESERVED

HIGHEST_PORT = 65536 - PORTS_RESERVED


def main(arguments: list[str] | None = None) -> int:
    options = vars(_parser().parse_args(arguments))
    verb = options.pop("verb")
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]  # progress in a pipe
    try:
        return verb(Folder(options.pop("dir")), **options) or 0
    except CommandError as error:
        return _fail(str(error), error.returncode)
    except DatabaseError as error:
        return _fail(f"The database could not be used: {error}")
    except (LaunchError, OSError) as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("Interrupted.", 130)


def _fail(message: str, code: int = 1) -> int:
    print(message, file=sys.stderr)
    return code


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= HIGHEST_PORT):
        raise argparse.ArgumentTypeError(f"give a number from 1 to {HIGHEST_PORT}")
    return int(text)


def _absolute(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="parley", description="Run a Parley game.")
    parser.add_argument("--version", action="version", version=version("evennia-parley"))
    choices = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(verb: Callable[..., int | None]) -> argparse.ArgumentParser:
        choice = choices.add_parser(verb.__name__, help=verb.__doc__, description=verb.__doc__)
        choice.set_defaults(verb=verb)
        folder = f"the game's folder (default: ./{DEFAULT_DIR})"
        choice.add_argument("--dir", type=Path, default=Path(DEFAULT_DIR), metavar="D", help=folder)
        return choice

    init, start = add(verbs.init), add(verbs.start)
    for choice in (init, start):
        port = f"telnet on N and the website on N+1; remembered (at first: {DEFAULT_PORT})"
        choice.add_argument("--port", type=_port, metavar="N", help=port)
    start.add_argument("--public", action="store_true", help="let other machines connect")
    start.add_argument("--demo", action="store_true", help="add sample games to look around")
    for verb in (verbs.stop, verbs.status, verbs.reload, verbs.audit):
        add(verb)
    add(verbs.password).add_argument("name", metavar="NAME")
    add(verbs.mail).add_argument("address", metavar="ADDRESS")
    for choice in (add(verbs.backup), add(verbs.restore)):
        choice.add_argument("file", type=_absolute, metavar="FILE")
    return parser

"""One function for each thing that `parley` does. Its docstring is its help."""

import contextlib
import getpass
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.core.management import call_command

from parley.bundled.launcher import backups, database, network
from parley.bundled.launcher.daemons import Daemons
from parley.bundled.launcher.folder import Folder
from parley.bundled.launcher.processes import LaunchError
from parley.server.conf.listen import Listen

VARIABLE = "PARLEY_PASSWORD"


def reset(name: str) -> str:
    """Returns the account's name as it is stored. Needs Evennia loaded."""
    from parley.bundled.account import credentials

    account = credentials.find(name)
    if not account:
        raise LaunchError(f"No account is called {name}. Give the name that it logs in with.")
    if faults := credentials.set_password(account, os.environ.get(VARIABLE) or _ask()):
        raise LaunchError("\n".join([*faults, "The password was not changed."]))
    return str(account.username)


def _ask() -> str:
    if not sys.stdin.isatty():
        raise LaunchError(f"There is no terminal to ask at. Put the new password in {VARIABLE}.")
    try:
        first, second = getpass.getpass("New password: "), getpass.getpass("The same again: ")
    except EOFError:
        raise LaunchError("\nThe password was not changed.") from None
    if first != second:
        raise LaunchError("The two differ, so the password was not changed.")
    return first


def init(folder: Folder, port: int | None) -> None:
    """Make a game folder and its database. Nothing is overwritten."""
    existed = folder.exists()
    folder.create()
    with folder.turn(), _listening(folder, port, public=False):
        _load(folder)
        network.require_browser_ports()
        database.load_apps()
        database.migrate()
        database.note_kind(folder)
    print(f"{'There is already' if existed else 'Made'} a game in {folder.path}")
    print(f"Start it with: {folder.command('start')}")


def start(folder: Folder, port: int | None, public: bool, demo: bool) -> None:
    """Start the game, making and migrating it first if need be."""
    _make(folder)
    daemons = Daemons(folder.path)
    with folder.turn():
        portal_was_up = bool(daemons.portal.pid())
        with _listening(folder, port, public):
            _load(folder)
            network.require_browser_ports()
            if not portal_was_up:
                daemons.server.end()  # one that outlived its Portal still holds a port
                network.require_free_ports()
        if portal_was_up and daemons.server.pid() and network.takes_logins():
            print("The game is already running.")
            if fault := network.fault():
                raise LaunchError(fault)
            if demo:
                database.load_apps()
                database.check()
                call_command("parley_demo")
        else:
            database.load_apps()
            _prepare(folder)
            if demo:
                call_command("parley_demo")
            _bring_up(daemons)
    _show_addresses(folder)


def stop(folder: Folder) -> None:
    """Stop the game."""
    folder.require()
    daemons = Daemons(folder.path)
    with folder.turn():
        if not daemons.any_running():
            print("The game is not running.")
            return
        with contextlib.suppress(LaunchError):  # broken settings must not keep a game up
            folder.load_settings()
        daemons.stop()
    print("The game has stopped.")


def status(folder: Folder) -> int:
    """Say whether the game is running. Exits 0 only if a login and a move would work."""
    folder.require()
    daemons = Daemons(folder.path)
    portal, server = daemons.portal.pid(), daemons.server.pid()
    if portal and server:
        folder.load_settings()
        if fault := network.fault():
            raise LaunchError(f"The game is up, but not working.\n{fault}")
        if network.takes_logins():
            print(f"The game is running (Portal {portal}, Server {server}).")
            network.require_browser_ports()
            _show_addresses(folder)
            return 0
        print("The game is not answering.")
    elif portal or server:
        print(f"The game is not running: its {'Server' if portal else 'Portal'} is down.")
    else:
        print("The game is not running.")
    print(f"Start it with: {folder.command('start')}")
    return 1


def reload(folder: Folder) -> None:
    """Load new code and settings. Players stay connected."""
    folder.require()
    daemons = Daemons(folder.path)
    with folder.turn():
        if not daemons.portal.pid():
            raise LaunchError(f"The game is not running. Start it with: {folder.command('start')}")
        # Whatever can fail is tried while the old Server is still up, unless it changes tables.
        _load(folder)
        if fault := network.fault(only_saving=True):
            raise LaunchError(f"{fault}\nThe game was not reloaded, as it might not start again.")
        database.load_apps()
        if database.needs_migrating():
            daemons.stop_server(reloading=True)
        _prepare(folder)
        print("Reloading.")
        daemons.stop_server(reloading=True)
        daemons.start_server()
    print("The game has reloaded.")


def audit(folder: Folder) -> None:
    """Recompute every score, Focus balance and card count. Exits 1 on a mismatch."""
    _open_migrated(folder)
    call_command("parley_audit")


def password(folder: Folder, name: str) -> None:
    """Set an account's password, from a prompt or PARLEY_PASSWORD. The game may be running."""
    _open_migrated(folder)
    name = reset(name)
    print(f"The password of {name} is changed. Its connections and website logins are ended.")


def mail(folder: Folder, address: str) -> None:
    """Send a trial mail to ADDRESS, and name what is wrong. Exits 1 if anything is."""
    _open(folder)
    database.load_apps()
    database.check()
    call_command("parley_mail", address)


def backup(folder: Folder, file: Path) -> None:
    """Copy the database to FILE. The game may be running."""
    _open(folder)
    backups.back_up(_sqlite_file(instead="pg_dump"), file)
    print(f"Backed up to {file}")


def restore(folder: Folder, file: Path) -> None:
    """Make FILE the database, keeping the one that it replaces."""
    if not file.is_file():
        raise LaunchError(f"There is no file {file}.")
    _make(folder)
    with folder.turn():
        folder.load_settings()
        database.require_same_kind(folder)
        target = _sqlite_file(instead="pg_restore")
        if Daemons(folder.path).any_running():
            raise LaunchError(f"The game is running. Stop it first: {folder.command('stop')}")
        kept = backups.restore(file, target)
        database.note_kind(folder)
    print(f"Restored {file}")
    if kept:
        print(f"The database that it replaced is kept as {kept}")
    print(f"Start the game with: {folder.command('start')}")


def _make(folder: Folder) -> None:
    if not folder.exists():
        print(f"Making a game in {folder.path}")
    folder.create()


@contextlib.contextmanager
def _listening(folder: Folder, port: int | None, public: bool) -> Iterator[None]:
    """Store where the game is to listen, and go back to the old choice if the block fails."""
    stored = Listen.load(folder.path)
    if Daemons(folder.path).portal.pid():
        wanted = Listen(port or stored.port, public or stored.public)
        if wanted != stored:
            raise LaunchError(
                f"The game is already running on {stored.interface}, port {stored.port}.\n"
                f"To move it, stop it first: {folder.command('stop')}"
            )
    else:
        wanted = Listen(port or stored.port, public)
    wanted.store(folder.path)
    try:
        yield
    except BaseException:
        stored.store(folder.path)
        raise


def _prepare(folder: Folder) -> None:
    database.migrate()
    database.note_kind(folder)
    database.check()
    database.set_up_world()
    database.collect_static()


def _bring_up(daemons: Daemons) -> None:
    if daemons.portal.pid():
        print("The Server is down. Starting it again; players stay connected.")
        daemons.start_server()
        return
    print("Starting.")
    try:
        daemons.start_portal()
        daemons.start_server()
    except BaseException:
        daemons.stop()  # an open port with no game behind it helps nobody
        raise


def _load(folder: Folder) -> None:
    """Load the settings of a game whose database is about to be used."""
    folder.load_settings()
    database.require_same_kind(folder)
    database.require_not_lost(folder)


def _open(folder: Folder) -> None:
    """Load the settings of a game that already has a database."""
    folder.require()
    _load(folder)
    if (file := database.sqlite_file()) and not file.exists():
        raise LaunchError(f"There is no database at {file}. On PostgreSQL, set DATABASE_URL.")


def _open_migrated(folder: Folder) -> None:
    _open(folder)
    database.load_apps()
    if database.needs_migrating():
        raise LaunchError(f"The database needs migrating. Run: {folder.command('start')}")
    database.check()


def _sqlite_file(*, instead: str) -> Path:
    if file := database.sqlite_file():
        return file
    raise LaunchError(f"This game is not on SQLite. For PostgreSQL, use {instead}.")


def _show_addresses(folder: Folder) -> None:
    print(f"\n{settings.SERVERNAME} is ready.")
    if settings.TELNET_ENABLED:
        host = network.local(settings.TELNET_INTERFACES[0])
        print(f"  Telnet:     telnet {host} {settings.TELNET_PORTS[0]}")
    if settings.WEBSERVER_ENABLED:
        host = network.local(settings.WEBSERVER_INTERFACES[0])
        site = f"http://{f'[{host}]' if ':' in host else host}:{settings.WEBSERVER_PORTS[0][0]}"
        print(f"  Webclient:  {site}/webclient/")
        print(f"  Admin:      {site}/admin/")
    if "0.0.0.0" in settings.TELNET_INTERFACES:
        print("Other machines can connect too, at this machine's address.")
    print(f"Stop it with: {folder.command('stop')}")

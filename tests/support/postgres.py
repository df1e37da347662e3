"""
A throwaway PostgreSQL server on loopback, and throwaway databases on any server.

`python -m tests.support.postgres COMMAND...` runs a command with DATABASE_URL set to such a server.
"""

import contextlib
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from .ports import free_ports


def programs():
    """The folder of the server's programs, which Debian keeps off PATH. None if not installed."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


@contextlib.contextmanager
def server():
    owner = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    password = secrets.token_hex(12)
    with tempfile.TemporaryDirectory(prefix="parley-postgres-") as folder, free_ports() as port:
        Path(folder, "password").write_text(password)
        if owner:
            shutil.chown(folder, owner)
            shutil.chown(Path(folder, "password"), owner)

        def run(program, *arguments):
            command = [programs() / program, "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=owner, check=True, stdout=subprocess.DEVNULL)

        text = ("--encoding=UTF8", "--locale=C.UTF-8" if sys.platform == "linux" else "--locale=C")
        run("initdb", "-U", "parley", "--auth=md5", "--pwfile=password", "--no-sync", *text)
        options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        run("pg_ctl", "start", "--wait", "--log=log", "-o", options)
        try:
            yield f"postgres://parley:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--wait", "--mode=fast")


@contextlib.contextmanager
def database(url, template="template1"):
    name = f"parley_test_{secrets.token_hex(6)}"
    execute(url, f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield urlsplit(url)._replace(path=f"/{name}").geturl()
    finally:
        execute(url, f"DROP DATABASE {name} WITH (FORCE)")


def execute(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


if __name__ == "__main__":
    if not programs():
        sys.exit("PostgreSQL is not installed.")
    with server() as address:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": address}))

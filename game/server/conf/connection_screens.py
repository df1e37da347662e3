"""The login screen."""

from django.conf import settings


def connection_screen() -> str:
    return f"""\
|w{settings.SERVERNAME}|n
{settings.GAME_SLOGAN}.

New here?    |wcreate <username> <password>|n
Coming back? |wconnect <username> <password>|n"""

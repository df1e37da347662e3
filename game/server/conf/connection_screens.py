"""The login screen."""

from django.conf import settings


def connection_screen() -> str:
    return f"""\
|w{settings.SERVERNAME}|n
{settings.GAME_SLOGAN}.

New here?    |wnew <username> <password>|n
Coming back? |wconnect <username> <password>|n

Type |wscreenreader|n first if you use one, or |whelp|n for more."""

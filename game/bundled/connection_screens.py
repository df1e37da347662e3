"""The login screen."""

from django.conf import settings


def connection_screen() -> str:
    sign_ups = settings.NEW_ACCOUNT_REGISTRATION_ENABLED
    return f"""\
|w{settings.SERVERNAME}|n
{settings.GAME_SLOGAN}.

New here?    {"|wnew <username> <password>|n" if sign_ups else "Sign-ups are closed."}
Coming back? |wconnect <username> <password>|n

Type |wscreenreader|n first if you use one, or |whelp|n for more."""

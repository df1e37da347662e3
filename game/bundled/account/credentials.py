"""A name and a password become an account, whether they were typed or came from the form."""

import re
from typing import Any

from django.conf import settings
from evennia.accounts.models import AccountDB
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module

from parley.commands.dispatch.rate_limits import Rate
from parley.core.people import names

#: The account, or None, and Evennia's complaints. A new account may come with some.
Outcome = tuple[Any, list[str]]
#: Whatever it holds, a password of this length gets through telnet's limits on a line.
LONGEST_PASSWORD = 256
TOO_LONG = f"A password may have {LONGEST_PASSWORD} characters at most."
CLOSED = "This game is not taking new accounts."

_CHARACTER_NAME = re.compile(r"[\w@.+-]+(?:[ '][\w@.+-]+)*", re.ASCII)
LONGEST_NAME = 40
#: Each would pass for the game's own word, a number, an address or a member of staff.
_RESERVED = re.compile(
    r"\W*(?:next|also|you|me|self|here|[\d.]+|(?:war|story|token)[\W_]*\d.*)\W*"
    r"|(?:.*[\W_])?(?:staff|admin)(?:[\W_].*)?",
    re.IGNORECASE,
)


def _passwords(times: int) -> Rate:
    """Hashing one takes a fifth of a second. Without Evennia's throttle there is no limit."""
    return Rate(lambda: times * (settings.LOGIN_THROTTLE_LIMIT or 10**6), "passwords")


BY_ACCOUNT, BY_ADDRESS = _passwords(2), _passwords(4)


def account_class() -> Any:
    return class_from_module(settings.BASE_ACCOUNT_TYPECLASS)


def find(name: str) -> Any:
    """The account that logs in with this name, or None."""
    return AccountDB.objects.get_account_from_name(name)


def is_taken(name: str) -> bool:
    return bool(find(name))


def faults_of_name(name: str) -> list[str]:
    """Why a new account can't have this name. Its first character will be given the same."""
    _, errors = account_class().validate_username(name)
    return list(errors or filter(None, [fault_of_character(name, None)]))


def fault_of_character(name: str, account: Any) -> str | None:
    """Why that account can't give a new character this name."""
    if len(name) > LONGEST_NAME or not _CHARACTER_NAME.fullmatch(name):
        return f"A name has up to {LONGEST_NAME} letters, digits, spaces, apostrophes and @.+-_"
    if names.is_name(name):
        return "Sorry, that name is already taken by a character."
    if find(name) not in (None, account):
        return "Sorry, that name is already taken."
    if _RESERVED.fullmatch(name) and not (account and account.is_superuser):
        return "That name could pass for the game's own words, or its staff's."
    return None


def register(session: Any, name: str, password: str) -> Outcome:
    if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        return None, [CLOSED]
    if faults := faults_of_name(name):
        return None, faults
    outcome: Outcome = account_class().create(
        username=name, password=password, ip=session.address, session=session
    )
    return outcome


def authenticate(session: Any, name: str, password: str) -> Outcome:
    return check(name, password, session.address, session=session)


def check(name: str, password: str, address: Any, *, session: Any = None) -> Outcome:
    """The account's own check, which has the limits on passwords and knows the bans."""
    # Evennia's commands drop the spaces around a password, so it may have been stored without.
    for reading in dict.fromkeys([password, password.strip()]):
        account, errors = account_class().authenticate(
            username=name, password=reading, ip=address, session=session
        )
        if account:
            break
    return account, errors


def reason(errors: list[str], wrong: str) -> str:
    """Evennia's words for a ban or a limit, and `wrong` for a wrong name or password."""
    said = strip_ansi(" ".join(errors))
    return wrong if "incorrect" in said else said


def set_password(account: Any, password: str) -> list[str]:
    """Returns why it won't do, if it won't."""
    if len(password) > LONGEST_PASSWORD:
        return [TOO_LONG]
    valid, error = account.validate_password(password, account=account)
    if not valid:
        return list(error.messages)
    account.set_password(password)
    account.save(update_fields=["password"])
    return []

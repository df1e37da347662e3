"""A name and a password become an account, whether they were typed or came from the form."""

from typing import Any

from django.conf import settings
from evennia.accounts.models import AccountDB
from evennia.utils.utils import class_from_module

#: The account, or None, and Evennia's complaints. A new account may come with some.
Outcome = tuple[Any, list[str]]
#: Whatever it holds, a password of this length gets through telnet's limits on a line.
LONGEST_PASSWORD = 256
TOO_LONG = f"A password may have {LONGEST_PASSWORD} characters at most."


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
    characters = class_from_module(settings.BASE_CHARACTER_TYPECLASS).objects
    if not errors and characters.filter_family(db_key__iexact=name).exists():
        return ["Sorry, that name is already taken by a character."]
    return list(errors)


def register(session: Any, name: str, password: str) -> Outcome:
    if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
        return None, ["This game is not taking new accounts."]
    if faults := faults_of_name(name):
        return None, faults
    outcome: Outcome = account_class().create(
        username=name, password=password, ip=session.address, session=session
    )
    return outcome


def authenticate(session: Any, name: str, password: str) -> Outcome:
    return check(name, password, session.address, session=session)


def check(name: str, password: str, address: Any, *, session: Any = None) -> Outcome:
    """Evennia's own check, which throttles each address and knows the bans."""
    # Evennia's commands drop the spaces around a password, so it may have been stored without.
    for reading in dict.fromkeys([password, password.strip()]):
        account, errors = account_class().authenticate(
            username=name, password=reading, ip=address, session=session
        )
        if account:
            break
    return account, errors


def is_banned(account: Any, address: Any) -> bool:
    return bool(account_class().is_banned(username=account.username, ip=address or ""))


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

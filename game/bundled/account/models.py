"""What follows a change of password, whichever process made it."""

from typing import Any

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models


class NewPassword(models.Model):
    """It is kept from the change until the account's next login to the game."""

    account = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    enforced = models.BooleanField(help_text="The account's other connections have been ended.")
    address_shown = models.BooleanField(help_text="Its player has seen where its mail goes.")

    def __str__(self) -> str:
        return f"New password {self.pk}"


def note_new_password(instance: Any, created: bool, **_: Any) -> None:
    """Receives `post_save`. Django holds the typed password until the save is done."""
    first = created or hasattr(instance, "_createdict")  # Evennia saves again while it makes one.
    if isinstance(instance, AbstractBaseUser) and instance._password and not first:  # type: ignore[attr-defined]
        fresh = {"enforced": False, "address_shown": False}
        NewPassword.objects.update_or_create(account_id=instance.pk, defaults=fresh)

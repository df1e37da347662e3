"""The outbox and what feeds it. A host lists no app for these, so `parley_commands` stores them."""

from typing import ClassVar

from django.conf import settings
from django.db import models

APP = "parley_commands"
ADDRESS_LENGTH = 254


class Address(models.Model):
    """Secret: where an account's mail goes. An account that has a row has been offered mail."""

    account = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    confirmed = models.CharField(max_length=ADDRESS_LENGTH, blank=True)
    pending = models.CharField(max_length=ADDRESS_LENGTH, blank=True, help_text="It has the code.")
    code = models.CharField(max_length=6, blank=True)
    code_at = models.DateTimeField(null=True, blank=True)
    guesses = models.PositiveSmallIntegerField(default=0)
    retired = models.CharField(max_length=ADDRESS_LENGTH, blank=True, help_text="It is dead.")

    class Meta:
        app_label = APP

    def __str__(self) -> str:
        return f"Address {self.pk}"


class Noted(models.Model):
    """A concern that a character has seen, or is being told of. Deleted once it no longer holds."""

    character = models.ForeignKey("objects.ObjectDB", models.CASCADE, related_name="+")
    noun = models.CharField(max_length=10, help_text="war or story")
    number = models.BigIntegerField(help_text="The war or story.")
    key = models.CharField(max_length=40)
    stamp = models.CharField(max_length=32, help_text="A digest of the concern's.")
    seen = models.BooleanField()

    class Meta:
        app_label = APP
        constraints: ClassVar = [
            models.UniqueConstraint(
                fields=["number", "noun", "character", "key"], name="parley_noted_once"
            )
        ]

    def __str__(self) -> str:
        return f"Noted {self.pk}"


class Outgoing(models.Model):
    """Something to send. It names what to say, and its route finds the words when it sends."""

    route = models.CharField(max_length=10)
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    noted = models.ForeignKey(Noted, models.CASCADE, null=True, blank=True, related_name="+")
    data = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField()
    due_at = models.DateTimeField()
    tries = models.PositiveIntegerField(default=0)
    fault = models.TextField(blank=True, help_text="Why the last try failed.")

    class Meta:
        app_label = APP
        indexes: ClassVar = [models.Index(fields=["route", "due_at"], name="parley_outbox_due")]

    def __str__(self) -> str:
        return f"Outgoing {self.pk}"


class Sent(models.Model):
    """One message that counts towards a daily limit. It is kept for a day."""

    route = models.CharField(max_length=10)
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    mailbox = models.CharField(max_length=32, blank=True, help_text="A digest of the address.")
    at = models.DateTimeField(db_index=True)

    class Meta:
        app_label = APP

    def __str__(self) -> str:
        return f"Sent {self.pk}"

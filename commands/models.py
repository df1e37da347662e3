"""What the terminal stores. The core's and the post's models are in this app too."""

from typing import ClassVar

from django.db import models

from parley.core.record import models as core


class Draft(models.Model):
    """Text written in the editor or refused inline, with its command. Deleted once it is sent."""

    character = models.ForeignKey("objects.ObjectDB", models.CASCADE, related_name="+")
    command = models.CharField(max_length=40)
    verb = models.CharField(max_length=40, blank=True)
    switches = models.JSONField(default=list, blank=True)
    args = models.TextField(blank=True)
    number = models.BigIntegerField(null=True, blank=True, help_text="The war or story.")
    moment = models.CharField(max_length=60, blank=True, help_text="The turn or conflict.")
    original = models.TextField(blank=True, help_text="The text that the editor opened with.")
    text = models.TextField(blank=True)
    earlier = models.TextField(blank=True, help_text="The text before the last edit, for undo.")
    open = models.BooleanField(default=True)
    updated_at = models.DateTimeField()

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(
                fields=["character"], condition=models.Q(open=True), name="parley_one_open_draft"
            )
        ]

    def __str__(self) -> str:
        return f"Draft {self.pk}"


class Practice(models.Model):
    """One character's game against the computer. Deleted with the game."""

    character = models.ForeignKey("objects.ObjectDB", models.CASCADE, related_name="+")
    noun = models.CharField(max_length=10, help_text="war or story")
    number = models.BigIntegerField(help_text="The war or story.")
    coached = models.BooleanField(default=True)
    taught = models.JSONField(default=list, blank=True, help_text="The lessons given so far.")
    touched_at = models.DateTimeField()

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["character", "noun"], name="parley_one_practice")
        ]

    def __str__(self) -> str:
        return f"Practice {self.noun} {self.number}"


class Receipt(models.Model):
    """Proof that a form's command was carried out, so that sending it again does nothing."""

    character = models.ForeignKey("objects.ObjectDB", models.CASCADE, related_name="+")
    key = models.CharField(max_length=40, help_text="Chosen by the client.")
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Receipt {self.pk}"


class Heartbeat(models.Model):
    """The one row says when the Server was last known to be up."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"


class Block(core.Block):
    """Stored here because it belongs to neither game. `parley.core.people.blocks` has its rules."""

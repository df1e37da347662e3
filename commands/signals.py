"""Public: the signal through which a host adds its own way of telling a player who is away."""

from django.dispatch import Signal

#: Sent with `account` and `message`, off the game's thread. docs/mail.md lists the fields.
message_due = Signal()

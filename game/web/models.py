"""What the website stores."""

from django.db import models


class SentForm(models.Model):
    """Proof that a form of the desk was carried out, so that sending it again does nothing."""

    key = models.CharField(max_length=64, unique=True, help_text="A digest of what was sent.")
    warning = models.TextField(blank=True, help_text="What was said besides that it was done.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Sent form {self.pk}"

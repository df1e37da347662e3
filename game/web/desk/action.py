"""An intervention, as a form that asks for a reason and calls one service."""

import hashlib
from collections.abc import Callable
from typing import Any, ClassVar

from django import forms
from django.db import IntegrityError, OperationalError, transaction

from parley.core import people
from parley.core.errors import Refusal
from parley.core.log import log_failure
from parley.core.people import Actor

from ..models import SentForm


class CharacterField(forms.CharField):
    """Any character's name, which is cleaned into an `Actor`."""

    def clean(self, value: Any) -> Actor:
        # It needs Evennia, which is not up while the admin loads.
        from parley.core.people import names

        try:
            return people.actor_of(names.find_character(super().clean(value), None, str))
        except Refusal as refusal:
            raise forms.ValidationError(refusal.reason) from None


class Action(forms.Form):
    """`subject` is the row that it acts on, or None for an action of a whole list."""

    slug: ClassVar[str]
    service: Callable[..., Any]
    title: ClassVar[str]
    effect: ClassVar[str]
    #: Empty if it changes nothing, and only leads to the row that `perform` returns.
    done: ClassVar[str] = "Done. It is on the record, and the players who are online were told."
    audience: ClassVar[str] = "The players are told this, and the public record keeps it."
    #: The permissions that it needs, if not the one to change its subject.
    needs: ClassVar[tuple[str, ...]] = ()
    #: It can't be undone.
    grave: ClassVar[bool] = False
    #: For a look: the page that shows what `perform` returns.
    shows: ClassVar[str] = ""
    do_not_call_in_templates = True

    reason = forms.CharField(widget=forms.Textarea(attrs={"rows": 3}))
    stamp = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, account: Any, subject: Any, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial)
        self.account, self.subject = account, subject
        self.actor = people.staff_actor(account)
        self.initial["stamp"] = self._stamp()
        self.fields["reason"].help_text = self.audience
        self.prepare()
        self.fields["reason"] = self.fields.pop("reason")

    # What an action defines

    @classmethod
    def offered(cls, subject: Any) -> bool:
        """Is it worth a button? The service still has the last word."""
        return True

    def prepare(self) -> None:
        """Fill in the choices and first values."""

    def basis(self) -> Any:
        """What the form was filled in against. If that has changed, the form is refused."""
        return None

    def perform(self, **answers: Any) -> Any:
        """Call the service. `answers` are the cleaned fields."""
        self.call(self.service, **answers)

    def call(self, service: Callable[..., Any], **answers: Any) -> None:
        """Add who acts, and on what."""
        raise NotImplementedError

    def afterwards(self, result: Any) -> str:
        """What else to say once it is done, given what `perform` returned."""
        return ""

    # Running it

    def offer(self, field: str, choices: list[tuple[Any, Any]]) -> None:
        chooser: Any = self.fields[field]
        chooser.choices = choices

    @property
    def stale(self) -> bool:
        return self.data.get("stamp", "") != self._stamp()

    @property
    def moved_on(self) -> str:
        return "This has changed since you opened the form. Check it as it stands, then try again."

    def attempt(self, key: str) -> Any:
        """Perform it once for this key, and return the result. A failure becomes a form error."""
        if not self.is_valid():
            return None
        answers = {name: value for name, value in self.cleaned_data.items() if name != "stamp"}
        try:
            with transaction.atomic():
                if self.shows or not self.done:  # It only opens a page, and does so each time.
                    return self._perform_if_unchanged(answers)
                sent = _claim(key)
                result = self._perform_if_unchanged(answers)
                sent.warning = self.afterwards(result)
                sent.save()
                return result
        except Refusal as refusal:
            self.add_error(None, refusal.reason)
        except OperationalError as error:
            log_failure(f"the admin could not {self.title.lower()}", error)
            self.add_error(None, "The database could not be used, so nothing changed. Try again.")
        return None

    def _perform_if_unchanged(self, answers: dict[str, Any]) -> Any:
        if self.basis() is not None:
            rows = type(self.subject).objects.select_for_update(no_key=True)
            self.subject.refresh_from_db(from_queryset=rows)
            if self.stale:
                raise Refusal(self.moved_on)
        return self.perform(**answers)

    def _stamp(self) -> str:
        basis = self.basis()
        return "" if basis is None else hashlib.sha256(repr(basis).encode()).hexdigest()[:16]


def _claim(key: str) -> SentForm:
    """If the same form is being carried out just now, the database makes this wait for that."""
    try:
        return SentForm.objects.create(key=key)
    except IntegrityError:
        raise Refusal("This form has been sent already.") from None

"""Django's pages for a forgotten password, in the website's frame."""

from typing import Any

from django.contrib.auth import views
from django.http import HttpResponse
from django.shortcuts import redirect

from parley.web.site import Framed

from . import reset
from .forms import NewPasswordForm


class Forgotten(Framed, views.PasswordResetView):
    template_name = "parley/forgotten.html"

    def get_context_data(self, **given: Any) -> dict[str, Any]:
        return super().get_context_data(by_mail=reset.LINKS.on(), ask=reset.whom_to_ask(), **given)

    def form_valid(self, form: Any) -> HttpResponse:
        reset.ask(form.cleaned_data["email"])
        return redirect(f"{self.request.path}?sent")


class ChooseAgain(Framed, views.PasswordResetConfirmView):
    template_name = "parley/new_password.html"
    form_class = NewPasswordForm
    success_url = "/auth/login/?reset"

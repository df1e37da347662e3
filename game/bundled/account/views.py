"""The website's and the admin's logins, and the pages for a forgotten password."""

import threading
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import views
from django.contrib.auth.forms import AuthenticationForm, SetPasswordForm
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import SafeString

from parley.bundled.account import credentials, reset
from parley.web.site import Framed

_WRONG = SafeString("That name and password don't match an account.")
#: Guesses sent together would otherwise all pass the throttle before the first had failed.
_one_at_a_time = threading.Lock()


class LoginForm(AuthenticationForm):
    request: Any

    def clean(self) -> dict[str, Any]:
        name, password = self.cleaned_data.get("username"), self.cleaned_data.get("password")
        if name and password:
            with _one_at_a_time:
                account, errors = credentials.check(name, password, self.request.origin_ip)
            if not account:
                raise ValidationError(credentials.reason(errors, _WRONG), code="invalid_login")
            self.confirm_login_allowed(account)
            self.user_cache = account
        return self.cleaned_data


class AdminLoginForm(LoginForm, AdminAuthenticationForm):
    pass


class NewPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    def clean_new_password1(self) -> str:
        if len(password := self.cleaned_data["new_password1"]) > credentials.LONGEST_PASSWORD:
            raise ValidationError(credentials.TOO_LONG)
        return str(password)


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

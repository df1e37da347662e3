"""The logins of the website and the admin, which share the game's throttle and bans."""

import threading
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.forms import AuthenticationForm, SetPasswordForm
from django.core.exceptions import ValidationError
from django.utils.safestring import SafeString

from . import credentials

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

"""The settings that the running test has changed."""

from django.conf import UserSettingsHolder, settings


def overridden():
    """Their names."""
    names, holder = set(), settings._wrapped
    while isinstance(holder, UserSettingsHolder):
        names |= {*filter(str.isupper, vars(holder)), *holder._deleted}
        holder = holder.default_settings
    return names

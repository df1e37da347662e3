"""Scripted adversaries. Each plays as well as the honest captain, except where it cheats."""

from . import by_post, consent, offers, seats, stalling

#: Every function that these modules define. The random adversaries' seeds depend on the order.
TRICKS = {
    name.replace("_", " "): function
    for module in (stalling, consent, offers, seats, by_post)
    for name, function in vars(module).items()
    if getattr(function, "__module__", None) == module.__name__
}

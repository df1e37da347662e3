"""Puts each game's desks in the admin. Django looks for this module by its name.

It is a package because release 0.1.0's was. A clone's `build/` folder keeps that one, which would
hide a plain module after `pip install .`.
"""

from django.contrib import admin

from parley.core.models import Appeal

from ..adapters.base import web_games
from ..desk.appeals import AppealDesk

for game in web_games():
    for model, desk in game.desks.items():
        admin.site.register(model, desk)
admin.site.register(Appeal, AppealDesk)

if admin.site.index_template is None:
    admin.site.index_template = "admin/parley/index.html"

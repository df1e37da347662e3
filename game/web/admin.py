"""Puts each game's desks in the admin. Django looks for this module by its name."""

from django.contrib import admin

from parley.core.record.models import Appeal

from .adapter import web_games
from .desk.records import AppealDesk

for game in web_games():
    for model, desk in game.desks.items():
        admin.site.register(model, desk)
admin.site.register(Appeal, AppealDesk)

if admin.site.index_template is None:
    admin.site.index_template = "admin/parley/index.html"

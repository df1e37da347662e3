"""Puts each game's desks in the admin. Django looks for this module by its name."""

from django.contrib import admin

from .adapters.base import web_games

for game in web_games():
    for model, desk in game.desks.items():
        admin.site.register(model, desk)

if admin.site.index_template is None:
    admin.site.index_template = "admin/parley/index.html"

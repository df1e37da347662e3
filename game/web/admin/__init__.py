"""The staff desk: Parley's part of the Django admin."""

from django.contrib import admin

from . import alts, records, sheets, stories, wars  # noqa: F401  Each registers its pages.

if admin.site.index_template is None:
    admin.site.index_template = "admin/parley/index.html"

"""Wars in the panel."""

from wars.journal import Kind

from ...panel.steps import GamePanel
from . import card, contest, forms, pages, sheet_page

PANEL = GamePanel(
    card=card.card,
    drawn_kinds=(Kind.CHALLENGED, Kind.EDITED),
    fields=forms.fields,
    footing=forms.footing,
    choices=forms.choices,
    warnings=forms.WARNINGS,
    shown_on=pages.SHOWN_ON,
    pages=pages.PAGES,
    lobby=lambda viewer, search: [*contest.lobby(viewer), *pages.lobby(viewer, search)],
    own_pages={"sheet": sheet_page.page},
    own_choices=contest.choices,
)

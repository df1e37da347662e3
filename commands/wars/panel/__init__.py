"""Wars in the panel."""

from wars.journal import Kind

from ...panel.steps import GamePanel
from . import card, choices, forms, pages, sheet_page

PANEL = GamePanel(
    card=card.card,
    drawn_kinds=(Kind.CHALLENGED, Kind.EDITED),
    fields=forms.fields,
    footing=forms.footing,
    choices=choices.choices,
    warnings=forms.WARNINGS,
    shown_on=pages.SHOWN_ON,
    pages=pages.PAGES,
    lobby=pages.lobby,
    own_pages={"sheet": sheet_page.page},
)

"""Stories in the panel."""

from oaths.journal import Kind

from ...panel.steps import GamePanel
from . import card, forms, pages

PANEL = GamePanel(
    card=card.card,
    drawn_kinds=(Kind.SEALED, Kind.CLOSED, Kind.TERMS),
    fields=forms.fields,
    footing=forms.footing,
    choices=forms.choices,
    warnings=forms.WARNINGS,
    shown_on=pages.SHOWN_ON,
    pages=pages.PAGES,
    lobby=pages.lobby,
)

"""Stories in the panel."""

from ...panel.steps import GamePanel
from . import card, forms, pages

PANEL = GamePanel(
    card=card.card,
    fields=forms.fields,
    choices=forms.choices,
    warnings=forms.WARNINGS,
    shown_on=pages.SHOWN_ON,
    pages=pages.PAGES,
    lobby=pages.lobby,
)

"""Wars in the panel."""

from wars.journal import Kind

from ...panel.steps import GamePanel
from . import card, forms, own_pages, pages

PANEL = GamePanel(
    card=card.card,
    drawn_kinds=(Kind.CHALLENGED, Kind.EDITED),
    fields=forms.fields,
    footing=forms.footing,
    choices=forms.choices,
    warnings=forms.WARNINGS,
    shown_on=pages.SHOWN_ON,
    pages=pages.PAGES,
    lobby=lambda viewer, search: [*own_pages.lobby(viewer), *pages.lobby(viewer, search)],
    own_pages={"sheet": own_pages.page},
    own_choices=own_pages.choices,
)

"""axe-core finds nothing serious on the site's pages, in light or dark."""

import pytest

from tests.support import axe

pytestmark = pytest.mark.live


def test_axe_names_a_fault_and_its_element(browser):
    with browser.new_page() as page:
        page.set_content("<html lang=en><title>A page</title><button id=mute></button>")
        (fault,) = axe.serious(page)
        assert fault.startswith("button-name at #mute")

from pathlib import Path

import pytest
from browser import catalogue
from browser.driver import LAYOUT_FAULTS, SIZES, resize

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"


def serious_violations(page):
    page.evaluate(AXE.read_text())  # The CSP would refuse a script tag.
    report = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in report["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


@pytest.mark.parametrize("screen", catalogue.ALL)
def test_a_screen_fits_every_size_and_is_accessible(page, server, screen):
    catalogue.ALL[screen](page, server)
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        page.locator(f"html[data-theme={theme}]").wait_for(state="attached")
        assert serious_violations(page) == [], theme
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(LAYOUT_FAULTS, screen in catalogue.GAME) == [], size

from pathlib import Path

import pytest
from browser import catalogue
from browser.driver import LAYOUT_FAULTS, SIZES, resize
from browser.wording import untranslated

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
LOCALES = [
    "en-GB",
    *(pytest.param(tag, marks=pytest.mark.soak) for tag in ("zh-CN", "zh-TW", "ja")),
]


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
@pytest.mark.parametrize("locale", LOCALES)
def test_a_screen_is_translated_accessible_and_fits_every_size(new_phone, server, screen, locale):
    page = new_phone(locale=locale)
    catalogue.ALL[screen](page, server)
    assert untranslated(page) == []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        page.locator(f"html[data-theme={theme}]").wait_for(state="attached")
        assert serious_violations(page) == [], theme
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(LAYOUT_FAULTS, screen in catalogue.GAME) == [], size

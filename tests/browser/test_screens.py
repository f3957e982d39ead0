import pytest
from browser import catalogue
from browser.accessibility import serious_violations
from browser.driver import LAYOUT_FAULTS, SIZES, resize
from browser.wording import untranslated

AXE_RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
"""A theme changes only colours, so the second needs only the rules that look at them."""
LOCALES = [
    "en-GB",
    *(pytest.param(tag, marks=pytest.mark.soak) for tag in ("zh-CN", "zh-TW", "ja")),
]


@pytest.mark.parametrize("screen", catalogue.ALL)
@pytest.mark.parametrize("locale", LOCALES)
def test_a_screen_is_translated_accessible_and_fits_every_size(new_phone, server, screen, locale):
    page = new_phone(locale=locale)
    catalogue.ALL[screen](page, server)
    assert untranslated(page) == []
    for theme, rules in AXE_RULES.items():
        page.emulate_media(color_scheme=theme)
        page.locator(f"html[data-theme={theme}]").wait_for(state="attached")
        assert serious_violations(page, **rules) == [], theme
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(LAYOUT_FAULTS, screen in catalogue.GAME) == [], size

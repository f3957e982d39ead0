import pytest
from browser.checks.accessibility import assert_accessible_in_both_themes
from browser.checks.layout import assert_fits_every_size
from browser.checks.wording import untranslated
from browser.screens import catalogue

LOCALES = [
    "en-GB",
    *(pytest.param(tag, marks=pytest.mark.soak) for tag in ("zh-CN", "zh-TW", "ja", "vi-VN")),
]


@pytest.mark.parametrize("screen", catalogue.ALL)
@pytest.mark.parametrize("locale", LOCALES)
def test_a_screen_is_translated_accessible_and_fits_every_size(
    new_phone, server, complaints, screen, locale
):
    page = new_phone(locale=locale)
    catalogue.ALL[screen](page, server)
    assert untranslated(page) == []
    assert_accessible_in_both_themes(page)
    assert_fits_every_size(page, is_game=screen in catalogue.GAME)
    if screen == "removed":  # The page may have been asking for the talk at that moment.
        complaints.excuse_refusals(403)

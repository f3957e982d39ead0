"""No text or card is cut off, covered or off the screen when a game is at its fullest."""

import pytest
from browser.checks.layout import LAYOUT_FAULTS
from browser.drivers.looks import EVERY_LOOK, EVERY_SIZE, TYPES, Look, in_each, some_looks
from browser.drivers.page import part
from browser.screens import catalogue

FULLEST = [
    *("six_calls", "many_waits", "hint", "crowded", "opening"),
    *("fullest_settlement", "settlement", "memory_crowded", "tray_expert"),
    *("tusac_six_calls", "tusac_hint", "crowded_hint"),
]
ADD_STYLE = """css => {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(css)
    document.adoptedStyleSheets.push(sheet)
}"""


def faults_in(page, looks):
    found = {str(look): page.evaluate(LAYOUT_FAULTS, True) for look in in_each(page, looks)}
    return {look: faults for look, faults in found.items() if faults}


@pytest.mark.parametrize("screen", FULLEST)
def test_a_full_screen_fits_in_each_size_language_and_type(page, server, screen):
    catalogue.ALL[screen](page, server)
    assert faults_in(page, some_looks(FULLEST.index(screen))) == {}


@pytest.mark.soak
@pytest.mark.parametrize("screen", FULLEST)
def test_a_full_screen_fits_in_every_combination(page, server, screen):
    catalogue.ALL[screen](page, server)
    assert faults_in(page, EVERY_LOOK) == {}


def test_the_code_of_a_waiting_table_is_clear_of_its_seats(page, server):
    catalogue.ALL["waiting_room"](page, server)
    for look in in_each(page, [Look("en", "large", size) for size in EVERY_SIZE]):
        code = part(page, "code").bounding_box()
        right, left = (page.locator(".ring .place").nth(n).bounding_box() for n in (1, 3))
        assert left["x"] + left["width"] < code["x"] < right["x"] - code["width"], look


def test_an_enlarged_system_font_enlarges_the_table_as_large_type_does(page, server):
    catalogue.ALL["opening"](page, server)
    writing = page.locator(".prompt, [data-held] .card")
    sizes = "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    usual, large, *enlarged = (
        writing.evaluate_all(sizes)
        for _ in in_each(page, [Look("zh-Hans", kind, (360, 640)) for kind in TYPES])
    )
    assert all(after > before * 1.25 for before, after in zip(usual, large, strict=True))
    assert enlarged == [pytest.approx(large, abs=0.2)] * 2


def test_the_checker_finds_each_kind_of_fault(page, server):
    catalogue.ALL["six_calls"](page, server)
    breakages = {
        ".prompt { width: 5em }": "is cut off by p.prompt",
        ".who bdi { width: 1em }": "is cut off by bdi",
        "main { overflow: visible; translate: -50px }": "is off the screen",
        ".board { --step: 12px }": "is covered by span.card",
        ".well { translate: 0 -60px; z-index: 9 }": "is covered by div.well",
        ".caption b { margin-top: -1.5em; background: none }": "runs into",
        ".gloss { translate: 0 -25px }": "spills out of button",
        ".seat.left .melds { translate: 0 -60px }": "overlaps span.card-row",
        ".dead { --fitted: 8px }": "is too small to read",
    }
    for rule, fault in breakages.items():
        sheet = rule.replace(";", " !important;").replace(" }", " !important }")
        page.evaluate(ADD_STYLE, sheet)
        assert any(fault in found for found in page.evaluate(LAYOUT_FAULTS, True)), rule
        page.evaluate("void document.adoptedStyleSheets.pop()")
    assert page.evaluate(LAYOUT_FAULTS, True) == []

from browser.checks.layout import LAYOUT_FAULTS
from browser.drivers import positions
from browser.drivers.chromium import resize
from browser.drivers.four_color import call, cards_in, held_cards
from browser.drivers.page import part, press
from browser.drivers.people import ALONE, FAMILY
from browser.drivers.profiles import keep_tap_guard
from browser.drivers.tables import await_step_after, sit_at, step
from playwright.sync_api import expect

FAKE_SPEECH = """
window.heard = []
window.voices = []
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
Object.defineProperty(window, 'speechSynthesis', { value: {
  getVoices: () => voices,
  speak: ({ text, voice }) => text && heard.push(`${voice.lang}: ${text}`),
  cancel: () => heard.push('hush'),
} })
"""
VOICES_ARRIVE = """
voices = [{ lang: 'en-GB', localService: false }, { lang: 'en-US', localService: true }]
speechSynthesis.onvoiceschanged()
"""


def type_sizes(page):
    return [
        page.locator(selector).first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
        for selector in ("[data-test=hand] .card", ".well .card", ".prompt", ".plate b")
    ]


def switch_on(page, name):
    """From the table's menu."""
    press(page, "Menu", "Settings")
    page.get_by_role("switch", name=name).tap()
    press(page, "Close")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_large_type_is_remembered_and_fits_21_cards_on_a_small_phone(page, server):
    resize(page, (360, 640))
    sit_at(page, server, positions.opening(), ALONE, rounds=4)
    usual = type_sizes(page)
    switch_on(page, "Large type")
    page.reload()
    expect(held_cards(page)).to_have_count(21)
    assert min(large / small for large, small in zip(type_sizes(page), usual, strict=True)) > 1.25
    assert page.evaluate(LAYOUT_FAULTS, True) == []


def test_no_slip_discards_a_card_when_the_table_is_to_ask_first(page, server):
    keep_tap_guard(page)
    sit_at(page, server, positions.opening(), FAMILY)
    switch_on(page, "Ask before I discard")
    before = step(page)
    question = page.get_by_role("dialog", name="Discard this card?")
    card = held_cards(page).last

    card.dblclick()
    assert cards_in(question) == cards_in(card)
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(question).to_be_hidden()

    # The second tap falls where the sheet's own button has come up.
    box = call(page, "play").bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] - 20, box["y"] + 10, delay=60)
    press(page, "Keep it")
    expect(question).to_be_hidden()
    assert step(page) == before

    call(page, "play").tap()
    press(page, "Discard it")
    expect(held_cards(page)).to_have_count(20)


def test_calls_are_spoken_once_a_voice_has_loaded_and_stop_on_leaving(page, server):
    page.add_init_script(FAKE_SPEECH)
    sit_at(page, server, positions.useless_flip(), FAMILY, pace="natural")
    press(page, "Menu", "Settings")
    switch = page.get_by_role("switch", name="Speak cards and calls")
    expect(switch).to_be_disabled()
    expect(page.get_by_text("no English voice")).to_be_visible()
    page.evaluate(VOICES_ARRIVE)
    switch.tap()
    press(page, "Close")

    before = step(page)
    call(page, "draw").tap()
    await_step_after(page, before)
    assert page.evaluate("heard.splice(0)") == [
        "hush",
        "en-US: Cards will be called aloud.",
        "hush",
        "en-US: Flip: white soldier",
    ]
    press(page, "Menu", "Back to the front page")
    part(page, "quick-play").wait_for()
    assert page.evaluate("heard") == ["hush"]

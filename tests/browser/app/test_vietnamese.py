"""What a Vietnamese browser gets, and that nobody else pays for it."""

import json
import re
import unicodedata

from browser.checks.wording import SOURCE
from browser.drivers.four_color import held_cards
from browser.drivers.page import button, part
from playwright.sync_api import expect

WRITE = """async ([text, family, weight]) => {
    const sample = document.querySelector('#sample') ?? document.createElement('p')
    Object.assign(sample, { id: 'sample', textContent: text })
    sample.style.font = `${weight} 16px var(--font-${family})`
    document.body.appendChild(sample).getBoundingClientRect()
    await document.fonts.ready
}"""
FONTS_FETCHED = """() => performance.getEntriesByType('resource')
    .flatMap(({ name }) => /cardhall-([a-z-]+)-[\\w-]{8}\\.woff2/.exec(name)?.[1] ?? [])"""


def fonts_that_draw(page, text, family, weight=400):
    page.evaluate(WRITE, [text, family, weight])
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    sample = devtools.send("DOM.querySelector", {"nodeId": root, "selector": "#sample"})
    return {
        font["familyName"] for font in devtools.send("CSS.getPlatformFontsForNode", sample)["fonts"]
    }


def test_a_vietnamese_browser_is_one_tap_from_a_hand_of_tusac(new_phone, server):
    page = new_phone(locale="vi-VN")
    page.goto(server.url)
    expect(page.get_by_role("heading", level=1)).to_have_text("Tứ Sắc")
    expect(page.locator("html")).to_have_attribute("lang", "vi")
    with page.expect_request("**/tables/create") as created:
        part(page, "quick-play").tap()
    assert created.value.post_data_json["config"] == {"rules": "tusac"}
    expect(held_cards(page).first).to_be_visible()


def test_a_vietnamese_circle_starts_with_tusac(new_phone, server):
    page = new_phone(locale="vi-VN")
    page.goto(f"{server.url}/circles")
    page.get_by_label("Tên hội").fill("Nhà mình")
    page.get_by_label("Nên gọi bạn là gì?").fill("Hòa")
    button(page, "Lập hội").tap()
    expect(page.get_by_text("Luật Tứ Sắc")).to_be_visible()


def test_our_own_fonts_draw_every_character_of_the_vietnamese(new_phone, server):
    messages = json.dumps(
        [json.loads(path.read_bytes()) for path in SOURCE.rglob("vi.json")], ensure_ascii=False
    )
    assert unicodedata.is_normalized("NFC", messages)
    characters = "".join(set(re.sub("[\u4e00-\u9fff]", "", messages + messages.upper())))
    page = new_phone(locale="vi-VN")
    page.goto(server.url)
    part(page, "quick-play").wait_for()
    for family, ours in (("text", "Cardhall Sans"), ("heading", "Cardhall Serif")):
        for weight in (400, 700):
            assert fonts_that_draw(page, characters, family, weight) == {ours}
    assert fonts_that_draw(page, "".join(filter(str.isalpha, characters)), "brush") == {
        "Cardhall Kai"
    }


def test_another_language_fetches_vietnamese_letters_only_to_show_them(page, server):
    page.goto(server.url)
    part(page, "quick-play").wait_for()
    page.evaluate("document.fonts.ready")
    assert page.evaluate(FONTS_FETCHED) == ["kai"]
    assert fonts_that_draw(page, "ạằễứ", "heading", 700) <= {"Cardhall Serif", "Noto Serif"}

"""Tứ Sắc at the table, for a player who reads Vietnamese in large type on a small phone."""

import pytest
from browser.checks.layout import LAYOUT_FAULTS
from browser.checks.wording import untranslated
from browser.drivers import positions
from browser.drivers.chromium import SMALL_PHONE, resize
from browser.drivers.four_color import call, cards_in, held_cards, take_turn
from browser.drivers.learning import held
from browser.drivers.page import part, press, store
from browser.drivers.people import ALONE, FAMILY
from browser.drivers.tables import sit_at, step
from playwright.sync_api import expect

from support.client import Client


@pytest.fixture
def page(new_phone):
    page = new_phone(locale="vi-VN")
    store(page, "largeType", True)
    resize(page, SMALL_PHONE)
    return page


def test_a_whole_round_is_played_and_a_barred_card_says_why(page, server):
    staged = sit_at(page, server, positions.tusac_opening(4), ALONE)
    player, prompt = Client(server, staged.tokens[0]), page.locator(".prompt")
    trash = page.locator("[data-held]:has(.trash)")
    expect(part(page, "kan")).to_have_text(["Khạp"] * 2)
    expect(part(page, "declared")).to_have_text(["Khạp2", "Khạp0", "Khạp0", "Khạp0"])
    assert cards_in(page.locator(".well")) == []
    assert sorted(cards_in(trash)) == ["GR", "RR", "WA", "WE", "WR", "YH"]

    dealt = step(page)
    for card, why in (
        ("GE", "Khạp không được xé"),
        ("YK", "Không được đánh tướng"),
        ("RH", "Đánh lá này không bớt rác"),
    ):
        # A barred card is marked as disabled, which a finger does not mind.
        held(page, card).tap(force=True)
        held(page, card).tap(force=True)
        expect(prompt).to_contain_text(why)
        assert cards_in(prompt) == [card]
        assert page.evaluate(LAYOUT_FAULTS, True) == []
    assert step(page) == dealt
    expect(call(page, "play")).to_be_disabled()

    def view():
        return player.get(f"/tables/{staged.table_id}")["view"]

    expect(part(page, "trash")).to_have_text("Rác6")
    while take_turn(page):
        if call(page, "play").count():  # The table stands still until we discard.
            expect(part(page, "trash")).to_have_text(f"Rác{view()['trash']}")

    for seat, change in enumerate(view()["result"]["deltas"]):
        shown = part(page, f"ledger-{seat}").locator("td").last.text_content()
        assert int(shown.replace("−", "-")) == change
    assert untranslated(page) == []
    assert page.evaluate(LAYOUT_FAULTS, True) == []


def test_a_khui_cannot_be_passed_and_is_told_in_the_players_word(page, server):
    sit_at(page, server, positions.tusac_khui(), FAMILY[:3])
    expect(page.locator(".prompt")).to_have_text("Bạn có khạp lá này nên phải khui")
    expect(part(page, "actions").get_by_role("button")).to_have_text(["Khui"])
    press(page, "Khui")
    expect(page.locator(".seat.bottom .call")).to_have_text("Khui")
    expect(held_cards(page)).to_have_count(17)
    expect(part(page, "kan")).to_have_count(1)


def test_the_offered_card_says_why_it_cannot_be_claimed(page, server):
    sit_at(page, server, positions.tusac_barred_peng(), FAMILY[:3])
    part(page, "ask-offer").tap()
    expect(page.locator(".prompt")).to_contain_text("Ăn đôi sẽ làm bạn thêm rác")

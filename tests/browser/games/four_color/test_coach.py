import re

from browser.drivers import positions
from browser.drivers.four_color import cards_in
from browser.drivers.page import part, press
from browser.drivers.people import ALONE, FAMILY
from browser.drivers.tables import open_table, sit_at
from playwright.sync_api import expect


def test_waits_and_a_reasoned_hint_last_until_the_owner_turns_them_off(page, new_phone, server):
    staged = sit_at(page, server, positions.one_discard_from_ready(), FAMILY)
    page.get_by_role("button", name="white horse (discard it to be one card from a win)").tap()
    expect(part(page, "waits").get_by_role("img", name="red cannon: 4 unseen")).to_be_visible()

    press(page, "Hint")
    expect(part(page, "reason")).to_have_text(re.compile(r"(red|yellow|green|white|gold) \w+"))
    assert cards_in(page.locator(".raised")) == cards_in(part(page, "hint"))

    spectator = open_table(new_phone(), server, staged, None)
    press(page, "Menu", "Clock and rounds")
    page.get_by_role("switch", name="Allow hints").tap()
    press(page, "Close")
    for phone in (page, spectator):
        expect(part(phone, "aids")).to_have_text("Hints are off")
    expect(part(page, "hint")).to_have_count(0)
    expect(page.get_by_role("button", name="Hint", exact=True)).to_be_disabled()


def test_a_hint_marks_the_cards_that_it_speaks_of_until_it_is_tapped(page, server):
    sit_at(page, server, positions.lone_card_with_dead_twins(), ALONE)
    press(page, "Hint")
    expect(part(page, "reason")).to_have_text(
        "Nothing in your hand goes with the white horse, and another is gone."
    )
    expect(page.get_by_role("button", name="white horse (named in the hint)")).to_be_visible()
    expect(page.locator(".card.marked")).to_have_count(2)
    expect(page.get_by_role("group", name="Dead cards").locator(".marked")).to_be_visible()
    part(page, "hint").tap()
    expect(page.locator(".card.marked")).to_have_count(0)


def test_a_lesson_of_the_review_opens_the_replay_at_its_moment(page, server):
    sit_at(page, server, positions.win_declined(), ALONE)
    press(page, "Review")
    lesson = part(page, "lesson").first
    expect(lesson).to_contain_text(re.compile(r"Played.+Better.+Gain\s*\+\d"))
    told = lesson.text_content()

    lesson.tap()
    expect(page.get_by_role("complementary")).to_have_text(told)
    expect(page.locator(".move .marked")).to_have_attribute("data-card", "WC")
    page.keyboard.press("ArrowRight")
    expect(part(page, "move")).to_have_text(re.compile("^阿嬷"))
    expect(page.locator(".card.marked")).to_have_count(0)

import re

from browser import positions
from browser.driver import cards_in, open_table, part, press, sit_at
from playwright.sync_api import expect


def test_waits_and_a_reasoned_hint_last_until_the_owner_turns_them_off(page, new_phone, server):
    staged = sit_at(page, server, positions.one_discard_from_ready(), positions.FAMILY)
    page.get_by_role("button", name="white horse (discard it to be one card from a win)").tap()
    expect(part(page, "waits").get_by_role("img", name="red cannon: 4 unseen")).to_be_visible()

    press(page, "Hint")
    expect(part(page, "reason")).to_have_text(re.compile(r"(red|yellow|green|white|gold) \w+"))
    assert cards_in(page.locator(".raised")) == cards_in(part(page, "hint"))

    spectator = open_table(new_phone(), server, staged, None)
    press(page, "Menu", "Turn hints off")
    for phone in (page, spectator):
        expect(part(phone, "aids")).to_have_text("Hints are off")
    expect(part(page, "hint")).to_have_count(0)
    expect(page.get_by_role("button", name="Hint", exact=True)).to_be_disabled()


def test_a_lesson_of_the_review_opens_the_replay_at_its_moment(page, server):
    sit_at(page, server, positions.win_declined(), positions.ALONE)
    press(page, "Review")
    lesson = part(page, "lesson").first
    expect(lesson).to_contain_text(re.compile(r"Played.+Better.+Gain\s*\+\d"))
    told = lesson.text_content()

    lesson.tap()
    expect(page.get_by_role("complementary")).to_have_text(told)
    page.keyboard.press("ArrowRight")
    expect(part(page, "move")).to_have_text(re.compile("^阿嬷"))

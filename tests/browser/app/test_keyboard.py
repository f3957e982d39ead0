"""Each game from the front page to the end of a round, with no tap or click."""

from pathlib import Path

import pytest
from browser.drivers.four_color import DECISION
from browser.drivers.memory_match import card, cards
from browser.drivers.page import part
from browser.drivers.tables import await_step_after, step
from browser.drivers.tray_match import free_tiles
from playwright.sync_api import expect

MOST_STOPS = 40


@pytest.fixture
def keys(page, server):
    """Presses keys, starting at the front page. A focus that is lost or unseen fails the test."""

    def press(*names):
        for name in names:
            page.keyboard.press(name)

    page.add_init_script(path=Path(__file__).parents[1] / "checks/focus_faults.js")
    page.goto(server.url)
    yield press
    assert page.evaluate("focusFaults") == []


def reach(target, key="Tab"):
    for _ in range(MOST_STOPS):
        if target.evaluate("target => target === document.activeElement"):
            return
        target.page.keyboard.press(key)
    pytest.fail(f"{key} does not reach {target}")


def use(target):
    reach(target)
    target.page.keyboard.press("Enter")


def test_a_round_of_four_colour_is_played_and_the_next_dealt(page, keys):
    reach(page.get_by_role("radio", name="Natural"))
    keys("ArrowRight", "ArrowRight")
    use(part(page, "quick-play"))
    settlement = part(page, "settlement")
    while page.locator(DECISION).or_(settlement).first.wait_for() or not settlement.count():
        before = step(page)
        if page.locator(DECISION).last.get_attribute("data-action") == "play":
            expect(part(page, "hand").locator(":focus")).to_have_count(1)
            keys("Enter")
        else:
            expect(page.locator(DECISION).last).to_be_focused()
        keys("Enter")
        await_step_after(page, before)

    expect(settlement.get_by_role("heading")).to_be_focused()
    use(part(page, "next-round"))
    expect(part(page, "round")).to_have_text("Round 2/4")
    page.locator(DECISION).or_(settlement).first.wait_for()  # A bot may win before our turn.


def test_a_board_of_memory_is_cleared(page, keys):
    use(page.get_by_role("link", name="Memory"))
    reach(page.get_by_role("radio", name="4×4"))
    keys("ArrowLeft")
    use(part(page, "deal-memory"))
    expect(card(page, 0)).to_be_focused()
    order = cards(page, "face_down").evaluate_all("all => all.map(c => c.dataset.id)")
    columns, faces = 3, {}

    def turn(card_id):
        row, column = divmod(order.index(card_id), columns)
        keys("Home", *["ArrowUp"] * 3, *["ArrowDown"] * row, *["ArrowRight"] * column)
        # Read in the page, where the face cannot have turned back in the meantime.
        card(page, card_id).evaluate(
            """card => { window.face = new Promise(resolve => {
                const read = () => resolve(card.textContent.trim())
                new MutationObserver(read).observe(card, { attributeFilter: ['data-state'] })
            }) }"""
        )
        keys("Enter")
        faces[card_id] = page.evaluate("face")

    def twin(card_id):
        return next((n for n in faces if n != card_id and faces[n] == faces.get(card_id)), None)

    while down := cards(page, "face_down").evaluate_all("all => all.map(c => c.dataset.id)"):
        unseen = (n for n in down if n not in faces)
        turn(first := next(filter(twin, down), None) or next(unseen))
        turn(twin(first) or next(unseen))
        page.locator("[data-phase]:not([data-phase=mismatch])").wait_for()

    expect(part(page, "result")).to_be_focused()
    use(part(page, "play-again"))
    expect(cards(page, "face_down").first).to_be_focused()


def test_a_level_of_tray_match_is_played_out(page, keys):
    use(page.get_by_role("link", name="Tray Match"))
    use(part(page, "deal-tray"))
    expect(part(page, "pile").get_by_role("button").first).to_be_focused()

    while page.locator("[data-phase=pick]").count():
        held = [text.strip() for text in part(page, "tray").locator("span").all_text_contents()]
        free = [label.split(",")[0] for label in free_tiles(page)]
        surest = max(free, key=lambda face: (held.count(face), free.count(face)))
        before = step(page)
        keys("Home", *["ArrowRight"] * free.index(surest), "Enter")
        await_step_after(page, before)
    if page.locator("[data-phase=full]").count():
        use(part(page, "give_up"))
        use(page.get_by_role("button", name="Give up this level"))

    expect(part(page, "result")).to_be_focused()
    use(part(page, "next"))
    expect(part(page, "pile").get_by_role("button").first).to_be_focused()

from browser.drivers import positions
from browser.drivers.chromium import PHONE, SIZES, resize
from browser.drivers.four_color import call
from browser.drivers.page import button, part, press, visit
from browser.drivers.people import FAMILY
from browser.drivers.tables import await_step_after, command, create_table, seat, sit_at, step
from browser.drivers.talk import field, raise_keyboard, texts, write
from playwright.sync_api import expect

from support.client import Client

# What the player cannot see whole, or cannot reach, of their hand, their buttons and the field.
OUT_OF_REACH = """() => {
    const { offsetTop: top, height } = visualViewport
    const talk = document.querySelector('[data-test=talk]')
    const panel = talk.getBoundingClientRect()
    const needed = '[data-test=hand] button, [data-action], [data-test=talk] :is(textarea, .action)'
    return [...document.querySelectorAll(needed)].filter((each) => {
        const box = each.getBoundingClientRect()
        const isSeen = box.top >= top - 1 && box.bottom <= top + height + 1 &&
            box.left >= -1 && box.right <= innerWidth + 1 && box.width >= 20
        const isUnder = box.left < panel.right && panel.left < box.right &&
            box.top < panel.bottom && panel.top < box.bottom
        return !isSeen || isUnder !== talk.contains(each)
    }).map((each) => each.outerHTML.slice(0, 120))
}"""


def test_talk_never_covers_the_hand_or_the_call_buttons(page, server):
    staged = sit_at(page, server, positions.choice_of_chi(), FAMILY, turn_seconds=0)
    command(server, staged, 0, "pause")
    part(page, "remedy-resume").wait_for()
    resize(page, (640, 360))
    press(page, "Say something")
    field(page).fill("A long message, which takes several lines. " * 4)

    # Our turn comes while we type.
    command(server, staged, 0, "resume")
    expect(part(page, "talk").get_by_role("heading")).to_have_text("Your turn")
    expect(field(page)).to_be_focused()
    assert call(page, "chi").count() == 4
    assert page.evaluate(OUT_OF_REACH) == []

    for width, height in [(640, 360), *SIZES]:
        keyboard = round(height * 0.52)
        resize(page, (width, height))
        for covered, panned in ((keyboard, 0), (keyboard, 60), (0, 0)):
            raise_keyboard(page, covered, panned)
            assert page.evaluate(OUT_OF_REACH) == [], (width, height, covered, panned)
        # In WeChat and an older Android, the keyboard makes the page itself smaller.
        resize(page, (width, height - keyboard))
        assert page.evaluate(OUT_OF_REACH) == [], (width, height, "resized")

    resize(page, PHONE)
    raise_keyboard(page, 400)
    before = step(page)
    call(page, "chi").last.tap()
    await_step_after(page, before)
    expect(part(page, "talk")).to_have_count(0)
    assert page.locator("main").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}


def test_a_tables_talk_goes_from_the_waiting_room_into_play(page, server):
    ann, bo, cy = (Client(server, name=name) for name in ("Ann", "Bo", "Cy"))
    table = create_table(ann, bo, turn_seconds=0)
    path, chat = f"/tables/{table}", f"/tables/{table}/chat"
    visit(page, ann, f"/t/{table}")
    press(page, "Say something")
    write(page, "Ready?")
    expect(texts(page)).to_have_text(["Ready?"])
    press(page, "Talk settings")
    page.get_by_label("Link to your video call").fill("Join us: https://meet.example/lin now")
    press(page, "Show it to everyone")
    link = page.get_by_role("link", name="Join the video call meet.example")
    expect(link).to_have_attribute("href", "https://meet.example/lin")
    expect(link).to_have_attribute("rel", "noopener noreferrer")
    page.go_back()
    expect(part(page, "talk")).to_have_count(0)

    bo.post(chat, text="Yes")
    expect(part(seat(page, 1), "bubble")).to_have_text("Yes")
    bo.post(f"{path}/ready")
    for index in (2, 3):
        ann.post(f"{path}/add-bot", seat_index=index, level="easy")
    ann.post(f"{path}/start")
    part(page, "hand").wait_for()
    cy.post(chat, text="Bo has a gold bar")
    regret = bo.post(chat, text="A bad hand")
    expect(part(seat(page, 1), "bubble")).to_have_text("A bad hand")
    expect(button(page, "Say something (2 unread)")).to_be_visible()
    bo.post(f"{chat}/delete", id=regret["id"])
    expect(part(page, "unread")).to_have_text("1")
    assert seat(page, 1).locator(".bubble:not(.bubble-leave-active)").count() == 0

    part(page, "chat").tap()
    expect(part(page, "unread")).to_have_count(0)
    press(page, "Talk settings")
    page.get_by_role("switch", name="spectators").tap()
    expect(page.get_by_role("switch", name="spectators")).to_be_checked()
    press(page, "Talk settings")
    cy.post(chat, text="Good luck")
    expect(texts(page)).to_have_text(["Ready?", "Yes", "Good luck"])
    expect(part(page, "message").last).to_contain_text("watching")
    ann.post(f"{path}/end")
    expect(texts(page)).to_have_text(["Ready?", "Yes", "Bo has a gold bar", "Good luck"])

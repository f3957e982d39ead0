"""Talks, and raises a phone's keyboard."""

from browser.drivers.page import part

# As on iOS and a current Android: the page keeps its size, and less of it can be seen.
RAISE_KEYBOARD = """([covered, top]) => {
    const seen = { height: innerHeight - covered, offsetTop: top }
    for (const [name, value] of Object.entries(seen))
        Object.defineProperty(visualViewport, name, { value, configurable: true })
    visualViewport.dispatchEvent(new Event('resize'))
}"""


def field(page):
    return page.get_by_role("textbox", name="Message")


def write(page, text):
    field(page).fill(text)
    field(page).press("Enter")


def texts(page):
    return part(page, "text")


def raise_keyboard(page, height, panned=0):
    page.evaluate(RAISE_KEYBOARD, [height, panned])


def send_clip(person, room, clip):
    return person.http.post(f"{room}/chat/clip", content=clip).raise_for_status().json()

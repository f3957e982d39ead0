"""Changes the size, language and type of an open page, which is cheaper than opening another."""

from itertools import product
from pathlib import Path
from typing import NamedTuple

from browser.drivers.chromium import SIZES, viewport

EVERY_SIZE = [*SIZES, (640, 360), (768, 1024), (1024, 768)]
LANGUAGES = ["en", "zh-Hans", "ja", "zh-Hant", "vi"]
TYPES = ["usual", "large", "phone-font", "desktop-font"]
"""The last two come from outside the page: a phone's text zoom, and a default font size."""

TEXT_ZOOM = Path(__file__).with_name("text_zoom.js").read_text()
CHOOSE = """async ([language, largeType]) => {
    const { $pinia, $i18n } = document.querySelector('#app').__vue_app__.config.globalProperties
    const cardFace = language === 'en' ? 'latin' : 'classic'
    Object.assign($pinia.state.value.settings, { language, largeType, cardFace })
    while ($i18n.locale !== language) await new Promise(requestAnimationFrame)
    await document.fonts.ready
}"""


class Look(NamedTuple):
    language: str
    type: str
    size: tuple[int, int]

    def __str__(self):
        return "{}-{}-{}x{}".format(self.language, self.type, *self.size)


EVERY_LOOK = [
    Look(language, kind, size) for size, language, kind in product(EVERY_SIZE, LANGUAGES, TYPES)
]


def some_looks(turn):
    """One for each size, in which each language and type appears. Each `turn` pairs them anew."""
    return sorted(
        Look(LANGUAGES[(n + turn) % len(LANGUAGES)], TYPES[(n + n // 4 + turn // 2) % 4], size)
        for n, size in enumerate(EVERY_SIZE)
    )


def in_each(page, looks):
    """Yields each look once the page has taken it on."""
    devtools = page.context.new_cdp_session(page)
    for look in looks:
        default_size = 24 if look.type == "desktop-font" else 16
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": default_size}})
        page.set_viewport_size(viewport(look.size))
        page.evaluate(CHOOSE, [look.language, look.type == "large"])
        page.evaluate(TEXT_ZOOM, 1.5 if look.type == "phone-font" else 1)
        yield look

"""Makes decks and their photos, and reads what a browser keeps of them."""

import io

from browser.drivers.memory_match import places_by_group
from browser.drivers.solo import click_all, dealt_config
from PIL import Image, ImageDraw

SHIRTS = ("firebrick", "royalblue", "seagreen", "darkorange", "purple", "teal")
PRIVATE_KEYS = """() => new Promise(resolve => {
    const opening = indexedDB.open('cardhall')
    opening.onsuccess = () => {
        const keys = opening.result.transaction('private').objectStore('private').getAllKeys()
        keys.onsuccess = () => resolve(keys.result)
        opening.result.close()
    }
})"""
# An English voice and a Cantonese one, which note what they say.
VOICES = """
self.spoken = []
self.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
Object.defineProperty(self, 'speechSynthesis', { value: {
    getVoices: () => ['en-US', 'zh-HK'].map(lang => ({ lang, localService: true })),
    speak: ({ text, lang }) => spoken.push([text, lang]),
    cancel() {},
} })
"""


def photo(number, size=(300, 400)):
    """A JPEG of someone. Odd numbers are wide, and even ones upright."""
    width, height = size[::-1] if number % 2 else size
    image = Image.linear_gradient("L").resize((width, height)).convert("RGB")
    image = Image.blend(image, Image.new("RGB", image.size, "skyblue"), 0.7)
    draw, x, unit = ImageDraw.Draw(image), width // 2, min(width, height) // 5
    shoulders = (x - 2 * unit, height - 2 * unit, x + 2 * unit, height + 2 * unit)
    draw.ellipse(shoulders, SHIRTS[number % len(SHIRTS)])
    draw.circle((x, height - 3 * unit), unit, "burlywood")
    file = io.BytesIO()
    image.save(file, "JPEG")
    return file.getvalue()


def picture_side(maker, number, label):
    uploaded = maker.http.post("/deck-pictures", content=photo(number)).raise_for_status()
    return {"picture": uploaded.json()["id"], "label": label}


def win(page, *first_flips):
    """Clears the board of a solo game, and gives its pairs.

    `first_flips` come before that, each as the number of a pair and of one of its two cards.
    """
    config = dealt_config(page)
    places = places_by_group(config)
    click_all(page, [places[pair][at] for pair, at in first_flips])
    click_all(page, [place for pair in places for place in pair])
    page.locator("[data-test=result]").wait_for()
    return config["faces"]


def private_keys(page):
    return page.evaluate(PRIVATE_KEYS)

"""Finds what a page has left untranslated."""

import re
from functools import cache
from pathlib import Path

from browser.drivers.memory_match import WORDY_PAIRS
from browser.drivers.people import AWKWARD_NAMES, BOT_NAME, FAMILY, LONG_HOST, LONG_NAMES

SOURCE = Path(__file__).parents[3] / "web/src"
LATIN = "[A-Za-z\u00c0-\u024f\u1e00-\u1eff]"
WORD = re.compile(rf"(?<!{LATIN})[A-Za-z]{{3,}}(?!{LATIN})")
"""One that could be English, which a word with a mark in it is not."""
RAW = re.compile(r"\b[a-z_]{3,}\.[a-z]\w+|{\w+}|\bundefined\b|\bNaN\b|\[object")
NAMES = f"Cardhall English {LONG_HOST, LONG_NAMES, FAMILY, AWKWARD_NAMES, BOT_NAME, WORDY_PAIRS}"
"""The same in every language: ours, and those that the screens type in."""
TEXTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)]
  const texts = all('title, body :not(noscript, bdi, [dir=auto], .hash, code, code *)')
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
  const labels = ['aria-label', 'title', 'placeholder', 'alt']
    .flatMap((name) => all(`[${name}]`).map((element) => element.getAttribute(name)))
  return [...texts.map((text) => text.data), ...labels]
}"""


@cache
def _latin_words(language):
    """Those that the language's own messages use, such as CSV."""
    text = "".join(path.read_text() for path in SOURCE.rglob(f"{language}.json"))
    return set(WORD.findall(re.sub(r'"[\w-]+":|{\w+}|\\n', " ", text) + NAMES))


def untranslated(page):
    """Texts and labels that show a message's key, or English on a page in another language."""
    language = page.locator("html").get_attribute("lang")

    def is_foreign(text):
        return language != "en" and not _latin_words(language).issuperset(WORD.findall(text))

    return sorted({text for text in page.evaluate(TEXTS) if RAW.search(text) or is_foreign(text)})

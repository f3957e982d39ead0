"""The text of a word list, in whichever encoding a spreadsheet or an editor saved it."""

import codecs
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from cardhall.engine.errors import InvalidDeck

LEAST_PLAUSIBILITY = 0.6
SAMPLE = 1000
"""How many characters an encoding is judged by, so that a long file takes no longer."""

# Python also has codecs, such as punycode, that no file is saved in.
_TEXT_ENCODINGS = tuple("utf-8 utf-16 utf-32 ascii cp iso8859 mac- koi8 gb big5 euc shift".split())  # noqa: SIM905
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InvalidDeck("This is a spreadsheet's own file. Save it as CSV, or paste its cells.")
    encoding = encoding or _evident_encoding(content) or _likeliest_encoding(content)
    try:
        if not codecs.lookup(encoding).name.startswith(_TEXT_ENCODINGS):
            raise LookupError
        return content.decode(encoding).lstrip("\ufeff"), encoding
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InvalidDeck(f"It is not {encoding} text.", line, "encoding") from None
    except (LookupError, ValueError):
        raise InvalidDeck(f"There is no encoding {encoding!r}.", None, "encoding") from None


def _evident_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if b"\0" in content and len(content) % 2 == 0:  # The other half of each comma and line end.
        for encoding in ("utf-16-le", "utf-16-be"):
            aligned = (content[at : at + 2] for at in range(0, 2 * SAMPLE, 2))
            if {mark.encode(encoding) for mark in "\r\n"} & set(aligned):
                return encoding
    with suppress(UnicodeDecodeError):
        content.decode("utf-8")
        return "utf-8"
    return None


def _likeliest_encoding(content: bytes) -> str:
    """Most bytes decode in several of these, but only one gives everyday characters.

    General detectors need more text than a word list has. A tie goes to the first.
    """
    scores = {}
    for encoding, is_everyday in _EVERYDAY.items():
        with suppress(UnicodeDecodeError):
            text = content.decode(encoding)
            places = [found.start() for found in islice(_NOT_ASCII.finditer(text), SAMPLE)]
            scores[encoding] = sum(is_everyday(text, at) for at in places) / len(places)
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or scores[best] < LEAST_PLAUSIBILITY:
        try:
            content.decode("utf-8")
        except UnicodeDecodeError as error:
            line = content[: error.start].count(b"\n") + 1
            raise InvalidDeck(
                "Its encoding is unclear. Save it as UTF-8.", line, "encoding"
            ) from None
    assert best
    return best


def _leads(encoding: str, *ranges: tuple[int, int]) -> Callable[[str, int], bool]:
    """These standards put their everyday characters together, by first byte."""

    def is_everyday(text: str, at: int) -> bool:
        code = text[at].encode(encoding, "ignore")
        return len(code) == 2 and any(low <= code[0] <= high for low, high in ranges)

    return is_everyday


def _is_in_latin_word(text: str, at: int) -> bool:
    beside = text[max(at - 1, 0) : at] + text[at + 1 : at + 2]
    is_latin = unicodedata.name(text[at], "").startswith("LATIN") or text[at] in "’–—“”¿¡€£°"
    return is_latin and any(character.isascii() and character.islower() for character in beside)


def _is_in_vietnamese_word(text: str, at: int) -> float:
    """Windows-1252 reads three of the tones as capitals, which settles it after a small vowel."""
    before = text[at - 1 : at]
    if not unicodedata.combining(text[at]):
        has_tone = any(map(unicodedata.combining, text[at + 1 : at + 2]))
        return text[at].lower() in "àáâăđèéêíóôơùúư" and (has_tone or _is_in_latin_word(text, at))
    if not before or before.lower() not in "aâăeêioôơuưy":
        return 0
    return 2 if before.islower() and text[at] in "\u0300\u0303\u0309" else 1


_in_gb2312 = _leads("gb2312", (0xA1, 0xA5), (0xA8, 0xA8), (0xB0, 0xD7))
_in_big5 = _leads("cp950", (0xA1, 0xA1), (0xA4, 0xC6))


def _is_everyday_chinese(text: str, at: int) -> float:
    """Traditional characters count a little less, as Shift-JIS often decodes to them."""
    return max(_in_gb2312(text, at), 0.9 * _in_big5(text, at))


_EVERYDAY: dict[str, Callable[[str, int], float]] = {
    "gb18030": _is_everyday_chinese,
    "cp932": _leads("cp932", (0x81, 0x83), (0x88, 0x98)),  # Shift-JIS, as Windows writes it.
    "cp1252": _is_in_latin_word,
    "cp950": _in_big5,
    "cp1258": _is_in_vietnamese_word,
}

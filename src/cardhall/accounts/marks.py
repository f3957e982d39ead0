"""Vietnamese marks, which keyboards type in more ways than Unicode's normal forms make equal."""

import re
import unicodedata

_SHAPES = "\u0302\u0306"
"""The circumflex and the breve, which make another vowel: â, ă."""
_TONES_ABOVE = "\u0300\u0301\u0303\u0309"
_TONE = f"[{_TONES_ABOVE}\u0323]"

_STACK = re.compile(f"[{_SHAPES}{_TONES_ABOVE}]{{2,}}")
_EARLY_TONE = re.compile(
    f"(?:(?<=o)(?=.[ae])|(?<=u)(?=.y)|(?<=qu|gi)(?=.[aeiou]))({_TONE})(.)(?![\u0300-\u036f])",
    re.IGNORECASE,
)


def composed(text: str) -> str:
    """NFC, with a tone above its vowel's own mark whichever came first. It is the same text."""
    return unicodedata.normalize("NFC", _stacked(text))


def respelled(text: str) -> str:
    """Also with one of the two places where a tone is put: hòa as hoà, and qùa as quà."""
    return unicodedata.normalize("NFC", _EARLY_TONE.sub(r"\2\1", _stacked(text)))


def _stacked(text: str) -> str:
    return _STACK.sub(
        lambda stack: "".join(sorted(stack[0], key=_TONES_ABOVE.__contains__)),
        unicodedata.normalize("NFD", text),
    )

"""Vietnamese card names, which put the colour after the rank: `xe pháo mã đỏ`."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cardhall.games.four_color.calculator.faults import unreadable
from cardhall.games.four_color.rules.cards import Card

_RANKS = {
    "tướng": "K",
    "sĩ": "A",
    "sỹ": "A",
    "tượng": "E",
    "xe": "R",
    "mã": "H",
    "ngựa": "H",
    "pháo": "C",
    "chốt": "P",
    "tốt": "P",
}
_COLOURS = {"vàng": "Y", "đỏ": "R", "xanh": "G", "lục": "G", "trắng": "W"}
_FILLERS = ("màu", "lá")
"""As in `lá xe màu xanh lá`."""
_FIRST_RUN = ("tướng", "sĩ", "tượng")

_STROKE = "\N{COMBINING SHORT STROKE OVERLAY}"
_D_AND_STROKE = str.maketrans(dict.fromkeys("đð", f"d{_STROKE}"))
"""Unicode does not take đ apart. The Icelandic letter is often typed for its capital."""


def read_names(words: Sequence[str]) -> Iterator[Card]:
    """A colour goes to all the ranks before it, and so does each colour that follows it."""
    typed = [word.lower() for word in words if not _matches(word.lower(), _FILLERS)]
    ranks, has_colour = list[str](), False
    for name in _full_names(typed):
        if name in _RANKS:
            ranks, has_colour = [name] if has_colour else [*ranks, name], False
        elif ranks:
            has_colour = True
            yield from (_COLOURS[name] + _RANKS[rank] for rank in ranks)
        else:
            raise unreadable(f"{name} is a colour, and follows a name, as in xe {name}.", name)
    if ranks and not has_colour:
        raise unreadable(f"{ranks[-1]} needs a colour, such as {ranks[-1]} đỏ.", ranks[-1])


def _full_names(typed: Sequence[str]) -> Iterator[str]:
    """Each word with all its marks. In `tuong si tuong`, the order tells which is which."""
    choices = [_matches(word, _RANKS | _COLOURS) for word in typed]
    for place in range(len(typed) - 2):
        first, second, third = choices[place : place + 3]
        if "tướng" in first and second in (["sĩ"], ["sỹ"]) and "tượng" in third:
            choices[place : place + 3] = ([name] for name in _FIRST_RUN)
    for word, names in zip(typed, choices, strict=True):
        if not names:
            raise unreadable(f"There is no card {word[:12]!r}.", word[:12])
        if len(names) > 1:
            message = f"{word!r} could be {' or '.join(names)}. Type it with its tone mark."
            raise unreadable(message, word)
        yield names[0]


def _matches(word: str, names: Iterable[str]) -> list[str]:
    """Those that the word could be, with some or all of their marks left out."""
    letters, marks = _taken_apart(word)
    parts = ((name, *_taken_apart(name)) for name in names)
    return [name for name, its_letters, its in parts if its_letters == letters and marks <= its]


@lru_cache(maxsize=256)
def _taken_apart(word: str) -> tuple[str, frozenset[str]]:
    characters = unicodedata.normalize("NFD", word).translate(_D_AND_STROKE)
    marks = frozenset(filter(unicodedata.combining, characters))
    return "".join(each for each in characters if each not in marks), marks

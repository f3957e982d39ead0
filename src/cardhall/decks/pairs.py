"""Which lists of pairs make a deck, and which pair is which after an edit."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from cardhall.common.refusals import TooMany
from cardhall.decks.model import MOST_PICTURES_A_DECK, key_of, picture_ids
from cardhall.engine.decks import MOST_SIDE_CHARACTERS, Pair, Picture, Side
from cardhall.engine.errors import InvalidDeck
from cardhall.engine.word_lists import LEAST_PAIRS, MOST_PAIRS, SKIP_REASONS

_MOST_RAW_CHARACTERS = 4 * MOST_SIDE_CHARACTERS
"""Normalising makes one character of at most four, and can take quadratic time."""
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def checked_pairs(given: list[Pair]) -> list[Pair]:
    """With their words tidied. An error's `line` is the pair's number."""
    if not LEAST_PAIRS <= len(given) <= MOST_PAIRS:
        cause = "too_few" if len(given) < LEAST_PAIRS else "too_many"
        raise InvalidDeck(f"A deck has {LEAST_PAIRS} to {MOST_PAIRS:,} pairs.", cause=cause)
    if len(picture_ids(given)) > MOST_PICTURES_A_DECK:
        raise TooMany("too_many_pictures", f"The limit is {MOST_PICTURES_A_DECK} pictures a deck.")
    pairs, line_with = list[Pair](), dict[Side, int]()
    for line, (front, back) in enumerate(given, 1):
        pairs.append((_checked_side(front, line), _checked_side(back, line)))
        for side in pairs[-1]:
            if (first := line_with.setdefault(key_of(side), line)) != line:
                raise InvalidDeck(f"Pair {first} has the same side.", line, "repeated")
    return pairs


def _checked_side(side: Side, line: int) -> Side:
    if isinstance(side, Picture):
        return Picture(side.picture, _tidied(side.label, line))
    if word := _tidied(side, line):
        return word
    raise InvalidDeck(SKIP_REASONS["one_side"], line, "one_side")


def _tidied(text: str, line: int) -> str:
    text = " ".join(text.split()).strip(" \u200b\ufeff")
    if len(text) <= _MOST_RAW_CHARACTERS:
        text = unicodedata.normalize("NFC", text)
    if len(text) > MOST_SIDE_CHARACTERS:
        raise InvalidDeck(
            f"A side has at most {MOST_SIDE_CHARACTERS} characters.", line, "too_long"
        )
    if _CONTROL.search(text):
        raise InvalidDeck(SKIP_REASONS["encoding"], line, "encoding")
    return text


def ids_by_side(pairs: Mapping[int, Pair]) -> dict[Side, int]:
    return {key_of(side): pair_id for pair_id, pair in pairs.items() for side in pair}


def find_pair(sides: Iterable[Side], ids: Mapping[Side, int]) -> int | None:
    """By the first of its sides that a deck has."""
    return next((ids[key] for key in map(key_of, sides) if key in ids), None)


def ids_after_edit(before: Mapping[int, Pair], after: list[Pair], next_id: int) -> list[int]:
    """A pair keeps its id if it keeps a side. Fronts come first, should two pairs swap backs."""
    old, taken = ids_by_side(before), set[int]()
    ids: dict[int, int] = {}
    for side in (0, 1):
        for index, pair in enumerate(after):
            found = old.get(key_of(pair[side]))
            if found is not None and index not in ids and found not in taken:
                ids[index] = found
                taken.add(found)
    fresh = iter(range(next_id, next_id + len(after)))
    return [ids[index] if index in ids else next(fresh) for index in range(len(after))]


def with_pictures_renamed(pairs: list[Pair], new_ids: Mapping[str, str]) -> list[Pair]:
    def renamed(side: Side) -> Side:
        if isinstance(side, str):
            return side
        return Picture(new_ids.get(side.picture, side.picture), side.label)

    return [(renamed(front), renamed(back)) for front, back in pairs]

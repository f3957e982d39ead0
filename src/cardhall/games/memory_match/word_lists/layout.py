"""Guesses where a list starts, and which of its columns hold the two sides."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import pairwise, zip_longest
from statistics import median_high
from typing import NamedTuple

from cardhall.engine.word_lists import Column, DeckOptions
from cardhall.games.memory_match.word_lists.headings import are_headings, is_aside, is_section_title
from cardhall.games.memory_match.word_lists.rows import Row, sample_of

MOST_COLUMNS_OFFERED = 100
_MOST_TITLES = 10
_EXAMPLE_CHARACTERS = 40
_NUMBER = re.compile(r"[#(]?\d[\d.,:/%) -]{0,20}")
# A part of speech, a link or a file, or a code such as HSK1-001.
_NO_WORD = re.compile(
    r"(n|v|vt|vi|a|adj|adv|prep|conj|pron|num|art|int)\.|https?://.*|.*\.(mp3|jpe?g|png)"
    r"|[A-Z]+\d*[-_]\d+"
)
_ROW_NUMBER = re.compile(r"[#(]?(\d{1,9})[.)]?")


class Layout(NamedTuple):
    header: Row | None
    first_line: int
    """Of the header, or else of the first pair. Any row above it is a title."""
    front: int
    back: int
    """Both counted from 0."""
    width: int
    """How many cells a usual row has."""
    columns: list[Column]


class _Content(IntEnum):
    """What a column holds, from the likeliest side to the least likely."""

    WORDS = 0
    REPEATED_WORDS = 1
    ASIDES = 2
    NUMBERS = 3
    ROW_NUMBERS = 4
    LABELS = 5
    LITTLE = 6
    NO_SIDE = 7


def find_layout(
    rows: list[Row],
    options: DeckOptions,
    shown: Callable[[str], str],
    names: Sequence[str] = (),
    other_columns: frozenset[int] = frozenset(),
) -> Layout:
    """`shown` gives a cell's text. Anki declares the `names` of columns, and `other_columns`."""
    sound = [row for row in rows if not row.fault]
    body = [row for row in sound if row.filled > 1] or sound
    if options.header is not False:
        body = body[_count_titles(body) :]
    has_header = options.header
    if has_header is None:
        has_header = not names and _starts_with_headings(body)
    first_line = body[0].line if body else 0
    header = body.pop(0) if has_header and body else None

    headings = Row(0, list(names)) if header is None else header
    if header and body and _are_subheadings(header, body[0]):
        header = body.pop(0)
        both = zip_longest(headings.cells, header.cells, fillvalue="")
        headings = Row(0, [lower or upper for upper, lower in both])

    sample = sample_of(body)
    count = min(MOST_COLUMNS_OFFERED, max((len(row.cells) for row in body), default=0))
    contents, columns = {}, []
    for index in range(max(2, count)):
        cells = [text for row in sample if (text := shown(row.cell(index)))]
        heading = shown(headings.cell(index))
        is_other = index in other_columns
        contents[index] = _Content.NO_SIDE if is_other else _content(cells, len(sample), heading)
        if example := next(iter(cells), "") or next(
            filter(None, (r.cell(index) for r in body)), ""
        ):
            columns.append(Column(index + 1, _brief(heading), _brief(example)))
    width = median_high([len(row.cells) for row in sample] or [2])
    front, back = _sides(sorted(contents, key=contents.__getitem__), options)
    return Layout(header, first_line, front, back, max(width, len(headings.cells)), columns)


def _count_titles(rows: list[Row]) -> int:
    """A title may have a comma in it, or a date in the cell beside it."""
    for index, row in enumerate(rows[1:_MOST_TITLES], 1):
        if all(above.filled < row.filled for above in rows[:index]) and are_headings(row.cells):
            return index
    titled = [any(map(is_section_title, row.cells[:2])) for row in rows[:2]]
    return int(titled == [True, False] and rows[0].filled == 2)


def _starts_with_headings(rows: list[Row]) -> bool:
    if not rows:
        return False
    # Whatever its language, the row above row number 1 is no pair.
    top, *below = (row.cell(0) for row in rows[:3])
    is_above_numbers = below == ["1", "2"] and not _NUMBER.fullmatch(top) and rows[1].filled > 2
    # Google Translate starts each row of its phrasebook with the two languages.
    is_label = len(rows) > 1 and top and top == below[0] and rows[0].cells[2:] != rows[1].cells[2:]
    return is_above_numbers or (not is_label and are_headings(rows[0].cells))


def _are_subheadings(header: Row, row: Row) -> bool:
    """Under a heading that is merged across columns, each of them has one of its own."""
    is_under_gap = any(cell and not header.cell(index) for index, cell in enumerate(row.cells))
    is_merged_down = any(cell and not row.cell(index) for index, cell in enumerate(header.cells))
    return is_under_gap and is_merged_down and are_headings(row.cells)


def _content(cells: list[str], row_count: int, heading: str) -> _Content:
    if not cells:
        return _Content.NO_SIDE
    if 2 * len(cells) <= row_count:  # Such as a topic whose cell is merged over its words.
        return _Content.LITTLE
    kinds = len(set(cells))
    if len(cells) > 1 and 2 * kinds <= len(cells):
        # Words that have a row for each meaning are still more varied than lessons or "noun".
        is_varied = kinds > 3 and 4 * kinds > len(cells) and not is_aside(heading)
        return _Content.REPEATED_WORDS if is_varied else _Content.LABELS
    if 5 * sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) >= 4 * len(cells):
        numbers = [int(found[1]) for found in map(_ROW_NUMBER.fullmatch, cells) if found]
        rises = sum(above < below for above, below in pairwise(numbers))
        return _Content.ROW_NUMBERS if 5 * rises >= 4 * (len(cells) - 1) else _Content.NUMBERS
    are_no_words = 5 * sum(bool(_NO_WORD.fullmatch(cell)) for cell in cells) >= 4 * len(cells)
    return _Content.ASIDES if are_no_words or is_aside(heading) else _Content.WORDS


def _sides(likeliest: list[int], options: DeckOptions) -> tuple[int, int]:
    front, back = (None if n is None else n - 1 for n in (options.front, options.back))
    free = [column for column in likeliest if column not in (front, back)]
    if front is not None:
        return front, free[0] if back is None else back
    return (min(free[:2]), max(free[:2])) if back is None else (free[0], back)


def _brief(text: str) -> str:
    return " ".join(text[:_EXAMPLE_CHARACTERS].split())

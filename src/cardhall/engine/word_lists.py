"""What the server and the command line exchange with a game that reads word lists."""

import re
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

MOST_FILE_BYTES = 2 * 1024 * 1024
LEAST_PAIRS = 2
MOST_PAIRS = 5000
MOST_LINES = 20_000
MOST_CELLS = 200_000

OWN_HEADINGS = ["front", "back"]
"""Those of a deck that Cardhall exported. Every row below them is a pair."""
# Where the list separator is a semicolon, Excel begins a new cell at one.
_CELL_START, _FORMULA = r"(?:^|(?<=;))", r"""(?=['" ]*[=+\-@＝＋－＠])"""
_UNGUARDED, _GUARDED = re.compile(_CELL_START + _FORMULA), re.compile(f"{_CELL_START}'{_FORMULA}")

SkipReason = Literal[
    "title",
    "header",
    "comment",
    "one_side",
    "extra_cells",
    "quote",
    "too_long",
    "encoding",
    "repeated",
    "too_many",
]
SKIP_REASONS: dict[SkipReason, str] = {
    "title": "It is a title.",
    "header": "It has the headings.",
    "comment": "It is a comment or a setting.",
    "one_side": "It has only one side.",
    "extra_cells": "It has more cells than the others. Quote a side that has the separator in it.",
    "quote": "A quotation mark opens a side, but does not end it.",
    "too_long": "A side is too long for a card.",
    "encoding": "It has a character that cannot be read.",
    "repeated": "An earlier pair has the same side.",
    "too_many": f"A list has at most {MOST_PAIRS:,} pairs. Split it here.",
}


class DeckOptions(Struct, frozen=True, kw_only=True):
    """How to read a list. Whatever is `None` is guessed."""

    front: int | None = None
    back: int | None = None
    """Both are numbers of columns, from 1."""
    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    html: bool | None = None
    preview: bool = False
    """Whether a reading with too few or too many pairs is returned, for the user to correct."""


class Sheet(Struct, frozen=True):
    """One sheet of a workbook, as text."""

    name: str
    all_names: list[str]
    rows: list[list[str]]


class SkippedLine(Struct, frozen=True, omit_defaults=True):
    line: int
    text: str
    reason: SkipReason
    repeats: int | None = None
    """The line of the earlier pair."""


class Column(Struct, frozen=True):
    number: int
    heading: str
    example: str


class Deck(Struct, frozen=True, kw_only=True):
    """The pairs of a list, each row that gave none, and the options that it was read with."""

    pairs: list[tuple[str, str]]
    skipped: list[SkippedLine]
    front: int
    back: int
    header: bool
    separator: str | None
    encoding: str | None
    html: bool | None
    """Whether markup was removed. It is null if there is none."""
    sheet: str | None
    sheets: list[str]
    columns: list[Column]
    """Those that have any text."""


DeckReader = Callable[[bytes | Sheet, DeckOptions], Deck]
"""From a text file or a sheet. Raises `InvalidDeck`."""


def with_formula_guards(cell: str) -> str:
    """An apostrophe before whatever a spreadsheet would run."""
    return _UNGUARDED.sub("'", cell)


def without_formula_guards(cell: str) -> str:
    return _GUARDED.sub("", cell)

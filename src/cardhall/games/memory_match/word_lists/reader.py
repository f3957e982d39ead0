"""From a file or a sheet to a deck: rows, then their layout, then pairs."""

import re
from typing import NamedTuple

from cardhall.engine.errors import InvalidDeck
from cardhall.engine.word_lists import LEAST_PAIRS, SKIP_REASONS, Deck, DeckOptions, Sheet
from cardhall.games.memory_match.word_lists.anki import (
    Preamble,
    has_markup,
    read_preamble,
    without_markup,
)
from cardhall.games.memory_match.word_lists.decoding import decode
from cardhall.games.memory_match.word_lists.layout import find_layout
from cardhall.games.memory_match.word_lists.pairing import pair_up
from cardhall.games.memory_match.word_lists.rows import Row, close_gaps, row_of, with_text
from cardhall.games.memory_match.word_lists.separators import guess_separator
from cardhall.games.memory_match.word_lists.splitting import lines_of, split

# TextEdit saves RTF unless it is told not to, and many a site's "xls" is a web page.
_DOCUMENT = re.compile(r"\s*(\{\\rtf|<\?xml |<!doctype html|<html[^<>]*>\s*<)", re.I)


class _Grid(NamedTuple):
    rows: list[Row]
    separator: str | None
    preamble: Preamble


def read_deck(source: bytes | Sheet, options: DeckOptions) -> Deck:
    """Raises `InvalidDeck` only for what is wrong with the list as a whole."""
    if isinstance(source, Sheet):
        sheet, encoding = source, None
        rows, separator, preamble = _grid_of_sheet(sheet, options)
    else:
        sheet, (text, encoding) = None, decode(source, options.encoding)
        if _DOCUMENT.match(text):
            advice = "It is a formatted document. Save it as CSV or xlsx, or paste its words."
            raise InvalidDeck(advice, cause="not_text")
        rows, separator, preamble = _grid_of_lines(lines_of(text), options)

    html = _removes_markup(rows, separator, preamble, options)
    shown = without_markup if html else str
    names = preamble.column_names.split(separator) if preamble.column_names else []
    layout = find_layout(rows, options, shown, names, frozenset(preamble.other_columns))
    pairs, skipped = pair_up(rows, layout, shown, may_overflow=separator not in (None, "\t"))
    deck = Deck(
        pairs=pairs,
        skipped=skipped,
        front=layout.front + 1,
        back=layout.back + 1,
        header=layout.header is not None,
        separator=separator,
        encoding=encoding,
        html=html,
        sheet=sheet.name if sheet else None,
        sheets=sheet.all_names if sheet else [],
        columns=layout.columns,
    )
    if not options.preview:
        _check_columns(rows, options)
        _check_size(deck)
    return deck


def _grid_of_sheet(sheet: Sheet, options: DeckOptions) -> _Grid:
    rows = with_text(row_of(line, cells) for line, cells in enumerate(sheet.rows, 1))
    if any(row.filled > 1 for row in rows):
        return _Grid(rows, None, Preamble())
    # Whole lines were pasted into one column.
    return _grid_of_lines(["".join(cells) for cells in sheet.rows], options)


def _grid_of_lines(lines: list[str], options: DeckOptions) -> _Grid:
    preamble = read_preamble(lines)
    start = preamble.line_count
    separator = options.separator or preamble.separator or guess_separator(lines[start:])
    above = [Row(n, [line.strip()], "comment") for n, line in enumerate(lines[:start], 1)]
    rows = with_text(split(lines, separator, start))
    if separator == "\t" and not preamble.separator:
        close_gaps(rows)
    return _Grid(with_text(above) + rows, separator, preamble)


def _removes_markup(
    rows: list[Row], separator: str | None, preamble: Preamble, options: DeckOptions
) -> bool | None:
    """`None` if there is none. Anki's older exports have no settings, but always have tabs."""
    if not preamble.html and not any(has_markup(" ".join(row.cells)) for row in rows):
        return None
    said = preamble.html if options.html is None else options.html
    return separator == "\t" if said is None else said


def _check_columns(rows: list[Row], options: DeckOptions) -> None:
    for number in filter(None, (options.front, options.back)):
        if not any(row.cell(number - 1) for row in rows):
            raise InvalidDeck(f"Column {number} has no text.", cause="column")


def _check_size(deck: Deck) -> None:
    is_short = len(deck.pairs) < LEAST_PAIRS
    # Where no line has two sides, the fault is with the separator and not with a line.
    harmless = {"title", "header", "comment"} | (set() if deck.pairs else {"one_side"})
    for each in deck.skipped:
        if each.reason == "too_many" or (is_short and each.reason not in harmless):
            raise InvalidDeck(SKIP_REASONS[each.reason], each.line, each.reason)
    if is_short:
        raise InvalidDeck(
            f"A deck needs at least {LEAST_PAIRS} pairs, one a line, with a comma, a tab or a "
            "semicolon between the two sides.",
            cause="too_few",
        )

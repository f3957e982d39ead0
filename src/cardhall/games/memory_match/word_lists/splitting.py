"""Splits text into lines, and lines into cells."""

import csv
import re
from collections.abc import Iterator, Sequence

from cardhall.engine.errors import InvalidDeck
from cardhall.engine.word_lists import MOST_LINES
from cardhall.games.memory_match.word_lists.headings import is_section_title
from cardhall.games.memory_match.word_lists.rows import Row, row_of, sample_of

MOST_ROW_CHARACTERS = 50_000
MOST_OPEN_QUOTES = 100
"""Each makes the lines below it be read twice."""

_ROW_NUMBER = re.compile(r"\s*(\d{1,5})[.)、．）]\s*(?=[^\W\d])")


def lines_of(text: str) -> list[str]:
    """Empty rows at the end are left out, since a spreadsheet may save any number of them."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    last_end = text.find("\n", len(text.rstrip('\n\t ,;|"')))
    if last_end >= 0 and text.count('"', last_end) % 2 == 0:
        text = text[:last_end]
    if "\n" not in text and _is_list_of_cards(text):
        text = text.replace(";", "\n").rstrip()
    if text.count("\n") >= MOST_LINES:
        limit = f"A list has at most {MOST_LINES:,} lines. Split it here."
        raise InvalidDeck(limit, MOST_LINES + 1, "too_many")
    return text.split("\n")


def _is_list_of_cards(line: str) -> bool:
    """Quizlet can export a whole set on one line, with a semicolon after each card."""
    return ";" in line and any(line.count(mark) > 1 for mark in ("\t", ",", " - "))


def split(lines: Sequence[str], separator: str, start: int = 0) -> Iterator[Row]:
    """A row for each of the lines from `start`, or for several that a quoted cell spans."""
    is_numbered = _is_numbered(lines[start:])
    may_quote = len(separator) == 1 and separator not in ' "\r\n'
    index, open_quotes = start, 0
    while index < len(lines):
        line, spanned = lines[index], 1
        if len(line) > MOST_ROW_CHARACTERS:
            row = Row(index + 1, [line], "too_long")
        elif may_quote and '"' in line:
            row, spanned = _quoted_row(lines, index, separator)
        else:
            row = row_of(index + 1, _plain_cells(line, separator, is_numbered))
        if row.fault == "quote" and (open_quotes := open_quotes + 1) > MOST_OPEN_QUOTES:
            raise InvalidDeck("Too many quotation marks are never closed.", row.line, "quote")
        yield row
        index += spanned


def _is_numbered(lines: Sequence[str]) -> bool:
    """Whether most lines start like `1. cat`."""
    written = [line for line in sample_of(lines) if line]
    return 2 * sum(bool(_ROW_NUMBER.match(line[:20])) for line in written) > len(written)


def _plain_cells(line: str, separator: str, is_numbered: bool) -> list[str]:
    numbers = []
    if is_numbered:
        found = _ROW_NUMBER.match(line)
        numbers, line = ([found[1]], line[found.end() :]) if found else ([""], line)
    if separator != " ":
        return numbers + line.split(separator)
    return numbers + ([line] if is_section_title(line) else line.split(maxsplit=1))


def _quoted_row(lines: Sequence[str], index: int, separator: str) -> tuple[Row, int]:
    """With the number of lines that it spans."""
    # Strict, or a quotation mark that is never closed would swallow the pairs below it.
    reader = csv.reader(
        _lines_from(lines, index, separator),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    try:
        cells = next(reader)
        # No cell has tabs and line ends: two stray marks have met.
        if not any("\t" in cell and "\n" in cell for cell in cells if separator == "\t"):
            return row_of(index + 1, cells), reader.line_num
    except csv.Error:
        pass
    # Quizlet and typists quote nothing, so the marks in `"hello" (polite)` are part of the side.
    row = row_of(index + 1, lines[index].split(separator))
    is_open = any(cell.startswith('"') and cell.count('"') % 2 for cell in row.cells)
    return (row._replace(fault="quote") if is_open or reader.line_num > 1 else row), 1


def _lines_from(lines: Sequence[str], start: int, separator: str) -> Iterator[str]:
    size = 0
    for index in range(start, min(start + 100, len(lines))):
        if (size := size + len(lines[index])) > MOST_ROW_CHARACTERS:
            return
        # The csv module allows spaces before a quoted cell, but none after it.
        line = lines[index].rstrip(" ")
        if '" ' in line:
            line = re.sub(
                rf'(?<=[^"{re.escape(separator)}]") +(?={re.escape(separator)})', "", line
            )
        yield line + "\n"

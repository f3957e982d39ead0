"""Splits text into lines, and lines into cells."""

import csv
import re
from collections.abc import Iterator, Sequence

from cardhall.engine.errors import InvalidDeck
from cardhall.engine.word_lists import MOST_LINES, OWN_HEADINGS
from cardhall.games.memory_match.word_lists.headings import is_section_title
from cardhall.games.memory_match.word_lists.rows import Row, row_of, sample_of

MOST_ROW_CHARACTERS, MOST_ROW_LINES = 50_000, 100
MOST_OPEN_QUOTES = 100
"""Each makes the lines below it be read twice."""

WIDE_GAP = "  "
"""As a separator, it stands for two or more spaces."""

_MARKER = r"\d{1,5}[.)、．）](?=\s*\"?[^\W\d])|[-*] |[•·●▪]"
_ROW_MARKER = re.compile(rf"\s*({_MARKER})\s*")
# In `1 cat 猫` the number is no side, but in `1 one` it is.
_SPACED_ROW_MARKER = re.compile(rf"\s*({_MARKER}|\d{{1,5}}(?=\s+\S+\s+\S))\s*")
# A typed list mixes these, as the keyboard changes language or the editor lengthens a dash.
_KINDS = ((",", "，"), (";", "；"), (":", "："), (" - ", " – ", " — "))
_KIN = {mark: kind for kind in _KINDS for mark in kind}


def lines_of(text: str) -> list[str]:
    """Empty rows at the end are left out, since a spreadsheet may save any number of them."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    last_end = text.find("\n", len(text.rstrip('\n\t ,;|"')))
    is_own = text.startswith(f'{",".join(OWN_HEADINGS)}\n"')  # Its last pair may be `;` and `,`.
    if last_end >= 0 and not is_own and text.count('"', last_end) % 2 == 0:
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
    marker = _row_marker(lines[start:], separator)
    may_quote = len(separator) == 1 and separator not in ' "\r\n'
    index, open_quotes = start, 0
    while index < len(lines):
        line, spanned = lines[index], 1
        if len(line) > MOST_ROW_CHARACTERS:
            row = Row(index + 1, [line], "too_long")
        else:
            found = marker.match(line) if marker else None
            rest = line[found.end() :] if found else line
            if may_quote and '"' in rest:
                below = lines[index + 1 : index + MOST_ROW_LINES]
                row, spanned = _quoted_row(index + 1, [rest, *below], separator)
            else:
                row = row_of(index + 1, _plain_cells(rest, separator))
            if marker:
                row.cells.insert(0, found[1].strip(" .)、．）") if found else "")
        if row.fault == "quote" and (open_quotes := open_quotes + 1) > MOST_OPEN_QUOTES:
            raise InvalidDeck("Too many quotation marks are never closed.", row.line, "quote")
        yield row
        index += spanned


def without_marker(line: str) -> str:
    found = _ROW_MARKER.match(line)
    return line[found.end() :] if found else line


def _row_marker(lines: Sequence[str], separator: str) -> re.Pattern[str] | None:
    """If most lines start like `1. cat` or `• cat`, that start is a column of its own."""
    marker = _SPACED_ROW_MARKER if separator == " " else _ROW_MARKER
    starts = [line[:100] for line in sample_of(lines) if line]
    # A marker that the separator follows is a cell already.
    marked = sum(
        bool((found := marker.match(start)) and not _is_cell(start[found.end(1) :], separator))
        for start in starts
    )
    return marker if 2 * marked > len(starts) else None


def _is_cell(after: str, separator: str) -> bool:
    return separator != " " and after.startswith(separator)


def _plain_cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        return [line] if is_section_title(line) else line.split(maxsplit=1)
    if separator == WIDE_GAP:
        return re.split(" {2,}", line.strip())
    if separator not in line:
        separator = next((mark for mark in _KIN.get(separator, ()) if mark in line), separator)
    return line.split(separator)


def _quoted_row(number: int, lines: Sequence[str], separator: str) -> tuple[Row, int]:
    """The row that starts on the first of the lines, and how many of them it spans."""
    # Strict, or a quotation mark that is never closed would swallow the pairs below it.
    reader = csv.reader(
        _fitting_a_row(lines, separator),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    try:
        cells = next(reader)
        if cells == [lines[0].strip(" ")]:  # Nothing was quoted, or split.
            cells = _plain_cells(lines[0], separator)
        # No cell has tabs and line ends: two stray marks have met.
        if not any("\t" in cell and "\n" in cell for cell in cells if separator == "\t"):
            return row_of(number, cells), reader.line_num
    except csv.Error:
        pass
    # Quizlet and typists quote nothing, so the marks in `"hello" (polite)` are part of the side.
    row = row_of(number, _plain_cells(lines[0], separator))
    is_open = any(cell.startswith('"') and cell.count('"') % 2 for cell in row.cells)
    return (row._replace(fault="quote") if is_open or reader.line_num > 1 else row), 1


def _fitting_a_row(lines: Sequence[str], separator: str) -> Iterator[str]:
    size = 0
    for whole in lines:
        if (size := size + len(whole)) > MOST_ROW_CHARACTERS:
            return
        # The csv module allows spaces before a quoted cell, but none after it.
        line = whole.rstrip(" ")
        if '" ' in line:
            line = re.sub(
                rf'(?<=[^"{re.escape(separator)}]") +(?={re.escape(separator)})', "", line
            )
        yield line + "\n"

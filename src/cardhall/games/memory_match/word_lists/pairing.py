"""Makes a pair of each row, or says why it cannot."""

import re
from collections.abc import Callable

from cardhall.engine.word_lists import (
    MOST_PAIRS,
    OWN_HEADINGS,
    SkippedLine,
    SkipReason,
    without_formula_guards,
)
from cardhall.games.memory_match.config import MOST_FACE_CHARACTERS, as_it_looks
from cardhall.games.memory_match.word_lists.headings import is_section_title
from cardhall.games.memory_match.word_lists.layout import Layout
from cardhall.games.memory_match.word_lists.rows import Row

MOST_REPORTED_CHARACTERS = 200

_MOST_RAW_CHARACTERS = 4 * MOST_FACE_CHARACTERS
"""Normalising makes one character of at most four."""
_RULE = re.compile(r":?-{3,}:?")  # Under the headings of a Markdown table.
_UNREADABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")


def pair_up(
    rows: list[Row], layout: Layout, shown: Callable[[str], str], may_overflow: bool
) -> tuple[list[tuple[str, str]], list[SkippedLine]]:
    """Each row is in one of the two lists. `may_overflow` if a side can hold the separator."""
    pairs, skipped = list[tuple[str, str]](), list[SkippedLine]()
    line_with: dict[str, int] = {}
    # Cells beyond the usual ones may be the rest of a side that was cut at its comma.
    is_last_column = may_overflow and max(layout.front, layout.back) == layout.width - 1
    titles = set() if _is_own_export(layout) else _section_titles(rows)
    for row in rows:
        reason = row.fault or ("title" if row.line in titles else _why_no_entry(row, layout))
        if not reason and is_last_column and any(row.cells[layout.width :]):
            reason = "extra_cells"
        if reason:
            skipped.append(_skipped(row, reason))
            continue
        pair = _face(shown(row.cell(layout.front))), _face(shown(row.cell(layout.back)))
        if reason := _fault_of(pair):
            skipped.append(_skipped(row, reason))
        elif earlier := line_with.get(pair[0]) or line_with.get(pair[1]):
            skipped.append(_skipped(row, "repeated", earlier))
        elif len(pairs) == MOST_PAIRS:
            skipped.append(_skipped(row, "too_many"))
        else:
            pairs.append(pair)
            line_with[pair[0]] = line_with[pair[1]] = row.line
    return pairs, skipped


def _is_own_export(layout: Layout) -> bool:
    return layout.header is not None and layout.header.cells == OWN_HEADINGS


def _section_titles(rows: list[Row]) -> set[int]:
    """The lines like `Unit 2, Food`, unless they are what the list teaches."""
    lines = {
        row.line
        for row in rows
        if row.filled == 2 and is_section_title(row.cells[0]) and not is_section_title(row.cells[1])
    }
    return lines if 2 * len(lines) < len(rows) else set()


def _why_no_entry(row: Row, layout: Layout) -> SkipReason | None:
    if row.line < layout.first_line or (row.filled == 1 and is_section_title(max(row.cells))):
        return "title"
    if layout.header and row.line <= layout.header.line:
        return "header"
    if _is_own_export(layout):
        return None
    if layout.header and row.cells == layout.header.cells:  # A long list may repeat its headings.
        return "header"
    return "comment" if all(map(_RULE.fullmatch, filter(None, row.cells))) else None


def _face(cell: str) -> str:
    if len(spaced := " ".join(cell.split())) > _MOST_RAW_CHARACTERS:
        return spaced  # It is too long in any case, and normalising can take quadratic time.
    return without_formula_guards(as_it_looks(spaced))


def _fault_of(pair: tuple[str, str]) -> SkipReason | None:
    if not all(pair):
        return "one_side"
    if max(map(len, pair)) > MOST_FACE_CHARACTERS:
        return "too_long"
    return "encoding" if any(map(_UNREADABLE.search, pair)) else None


def _skipped(row: Row, reason: SkipReason, repeats: int | None = None) -> SkippedLine:
    text = " ".join(filter(None, row.cells))[:MOST_REPORTED_CHARACTERS]
    return SkippedLine(row.line, " ".join(text.split()), reason, repeats)

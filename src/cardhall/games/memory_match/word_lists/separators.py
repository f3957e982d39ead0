"""Guesses what stands between the cells of a line."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cardhall.engine.errors import InvalidDeck
from cardhall.games.memory_match.word_lists.rows import SAMPLE_ROWS, Row
from cardhall.games.memory_match.word_lists.splitting import WIDE_GAP, split, without_marker

_MARKS = ("\t", ";", ",", "|", "；", "，")
_DASHES = (" - ", " – ", " — ", " = ")
_LAST_RESORTS = (":", "：", "=", "-")
_SAMPLE_CHARACTERS = 8000
_OTHER_SCRIPT = "[\u0400-\u1dff\u3040-\ud7ff]"
_WORD_AND_MEANING = re.compile(rf"[A-Za-z][!-~]* .*{_OTHER_SCRIPT}")


class _Trial(NamedTuple):
    separator: str
    rows_split: int
    rows_alike: int
    """How many of those have the commonest number of cells."""


def guess_separator(lines: Sequence[str]) -> str:
    """The likeliest of those that split about the most lines."""
    sample = _both_ends([line for line in lines if line.strip()])
    # Or the `1.` of a line would pass for a cell that any separator had split off.
    sample = [without_marker(line) if "\t" not in line else line for line in sample]
    text = "\n".join(sample)
    trials = [_try(sample, mark) for mark in _MARKS + _DASHES + _LAST_RESORTS if mark in text]
    # Many words have a hyphen, so it must be on nearly every line.
    trials = [t for t in trials if t.separator != "-" or t.rows_split >= 0.8 * len(sample)]
    most = max((trial.rows_split for trial in trials), default=0)
    # Nearly any line has a space in it, and hardly any side has a tab.
    if 2 * most < (spaced := _try(sample, " ").rows_split):
        return WIDE_GAP if _try(sample, WIDE_GAP).rows_split >= 0.8 * spaced else " "
    if not most:
        return ","
    if trials[0].separator == "\t" and 2 * trials[0].rows_split >= most:
        return "\t"
    close = [trial for trial in trials if trial.rows_split >= 0.9 * most]
    return min(close, key=lambda each: (_doubt(each.separator, text), -each.rows_alike)).separator


def _both_ends(lines: list[str]) -> list[str]:
    """The start may be all titles."""

    def taken(run: list[str]) -> int:
        size = 0
        for count, line in enumerate(run, 1):
            if (size := size + len(line)) > _SAMPLE_CHARACTERS and count >= 3:
                return count
        return len(run)

    first = taken(lines[: SAMPLE_ROWS // 2])
    last = taken(lines[first:][::-1][: SAMPLE_ROWS // 2])
    return lines[:first] + lines[len(lines) - last :]


def _try(lines: list[str], separator: str) -> _Trial:
    widths = Counter[int]()
    with suppress(InvalidDeck):  # The wrong separator leaves every quotation mark open.
        for row in split(lines, separator):
            if row.filled > 1 and (separator in "\t " or not _is_cut_in_its_meaning(row)):
                widths[len(row.cells)] += not row.fault
    return _Trial(separator, widths.total(), max(widths.values(), default=0))


def _is_cut_in_its_meaning(row: Row) -> bool:
    """As `big 大的, 巨大的` is at its comma: the script changes earlier, at a space."""
    first, second = row.cells[0][:200], row.cells[1][:20]
    return bool(_WORD_AND_MEANING.match(first) and re.search(_OTHER_SCRIPT, second))


def _doubt(separator: str, text: str) -> int:
    """A mark that mostly has a space after it is more likely to be punctuation."""
    if separator in _MARKS:
        return 2 if 2 * text.count(f"{separator} ") > text.count(separator) else 0
    return 1 if separator in _DASHES else 3

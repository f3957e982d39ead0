"""A word list as rows of cells, whether it came from text or from a spreadsheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from cardhall.engine.errors import InvalidDeck
from cardhall.engine.word_lists import MOST_CELLS, SkipReason

T = TypeVar("T")

SAMPLE_ROWS = 200
_BLANKS = " \t\r\n\xa0\u3000\u200b\ufeff"


class Row(NamedTuple):
    line: int
    cells: list[str]
    fault: SkipReason | None = None
    """Why it can be no pair, whichever columns are chosen."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def row_of(line: int, cells: Iterable[str]) -> Row:
    return Row(line, [cell and cell.strip(_BLANKS) for cell in cells])


def with_text(rows: Iterable[Row]) -> list[Row]:
    """Leaves out the empty rows, and the empty cells that a wide selection pads a row with."""
    kept, cell_count = [], 0
    for row in rows:
        if filled := row.filled:
            if not any(row.cells[filled + 8 :]):
                del row.cells[filled + 8 :]
            if (cell_count := cell_count + len(row.cells)) > MOST_CELLS:
                raise InvalidDeck(
                    f"A list has at most {MOST_CELLS:,} cells.", row.line, "too_large"
                )
            kept.append(row)
    return kept


def close_gaps(rows: list[Row]) -> None:
    """A typist lines up the second sides with as many tabs as it takes."""
    pairs = [row.cells for row in rows if row.filled > 1]
    if len(set(map(len, pairs))) > 1 and all(c[0] and c[-1] and not any(c[1:-1]) for c in pairs):
        for cells in pairs:
            del cells[1:-1]


def sample_of(items: Sequence[T]) -> Sequence[T]:
    """Spread over the whole list, so that a guess takes no longer for a long one."""
    return items[:: len(items) // SAMPLE_ROWS + 1]

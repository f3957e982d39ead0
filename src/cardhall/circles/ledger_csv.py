"""The ledger as a spreadsheet, with one row for each player of each round."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo

from cardhall.circles.ledger import Entry

HEADINGS = (
    "round", "season", "evening", "time", "game", "rules", "player", "points", "won", "bot_played",
    "entered_by", "replaces_round", "voided_by", "points_before_voiding", "player_id",
)  # fmt: skip
HEAD = f"\ufeff{','.join(HEADINGS)}\r\n".encode()
"""Without the byte-order mark, Excel reads Chinese names in the computer's own code page."""


def lines_of(entries: Iterable[Entry], zone: tzinfo) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(row for entry in entries for row in _rows(entry, zone))
    return text.getvalue().encode()


def _rows(entry: Entry, zone: tzinfo) -> Iterator[tuple[object, ...]]:
    """A voided round has no points, so that the sum of a column is right."""
    counts = entry.voided_at is None
    time = datetime.fromtimestamp(entry.played_at, zone).strftime("%Y-%m-%d %H:%M:%S")
    for score in entry.scores:
        yield (
            *(entry.number, entry.season, entry.evening, time),
            *map(_text, (entry.game, entry.rules, score.user.username)),
            *(score.points * counts, int(score.won and counts), int(score.bot_played)),
            _text(entry.entered_by.username) if entry.entered_by else "",
            entry.replaces or "",
            _text(entry.voided_by.username) if entry.voided_by else "",
            "" if counts else score.points,
            f"id-{score.user.id}",  # Excel would read an id such as 12e45 as a number.
        )


def _text(cell: str) -> str:
    """Where a list separator is a semicolon, Excel would begin a new cell at one."""
    parts = cell.split(";")
    return ";".join(f"'{part}" if _starts_a_formula(part) else part for part in parts)


def _starts_a_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))

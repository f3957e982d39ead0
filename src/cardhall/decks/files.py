"""A deck and its results as files to download."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from cardhall.decks.model import DeckPlayed, MissedPair
from cardhall.engine.decks import Pair, Picture
from cardhall.engine.word_lists import OWN_HEADINGS, with_formula_guards

FORMAT = {"format": "cardhall-deck", "version": 1}
PLAY_HEADINGS = (
    "number", "time_utc", "player", "moves", "seconds", "pairs", "matched", "cleared", "seats",
    "helped", "missed", "player_id",
)  # fmt: skip


def head(headings: Iterable[str]) -> bytes:
    """Without the byte-order mark, Excel reads Chinese in the computer's own code page."""
    return f"\ufeff{','.join(headings)}\r\n".encode()


def deck_csv(pairs: list[Pair]) -> bytes:
    """A picture is written as its label, if that leaves no side in two pairs."""
    used, rows = {side for pair in pairs for side in pair if isinstance(side, str)}, []
    for number, pair in enumerate(pairs, 1):
        row = _words(pair, number)
        for index, side in enumerate(pair):
            if isinstance(side, Picture) and side.label in used and side.label not in pair:
                row[index] = _unnamed(number)
        used.update(row)
        rows.append(row)
    return head(OWN_HEADINGS) + _lines(rows)


def missed_csv(missed: Iterable[MissedPair]) -> bytes:
    rows = ((*_words(each.pair), each.seen, each.missed) for each in missed)
    return head((*OWN_HEADINGS, "seen", "missed")) + _lines(rows)


def play_lines(plays: Iterable[DeckPlayed]) -> bytes:
    return _lines(
        (
            play.number,
            datetime.fromtimestamp(play.finished_at, UTC).strftime("%Y-%m-%d %H:%M:%S"),
            play.user.username,
            *(play.moves, play.seconds, play.pairs, play.matched),
            *(int(play.cleared), play.seats, int(play.helped)),
            " | ".join(" / ".join(_words(pair)) for pair in play.missed),
            f"id-{play.user.id}",  # Excel would read an id such as 12e45 as a number.
        )
        for play in plays
    )


def _words(pair: Pair, number: int | None = None) -> list[str]:
    return [side if isinstance(side, str) else side.label or _unnamed(number) for side in pair]


def _unnamed(number: int | None) -> str:
    return f"[picture {number}]" if number else "[picture]"


def _lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [with_formula_guards(cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode()

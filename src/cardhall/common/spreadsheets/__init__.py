"""Reads a sheet of an xlsx, xls or ods file, in a process of its own.

A few bytes can claim a billion cells, and calamine aborts its process when it cannot allocate them.
No check beforehand covers three formats, so the process that runs out is one that we can lose.
"""

import subprocess
import sys
from pathlib import Path

import msgspec

from cardhall.engine.errors import InvalidDeck
from cardhall.engine.word_lists import MOST_CELLS, MOST_LINES, Sheet

MOST_UNPACKED_BYTES = 32 * 1024 * 1024
MOST_MEMORY_BYTES = 256 * 1024 * 1024
MOST_SECONDS = 5

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKER = Path(__file__).with_name("worker.py")
_REFUSALS = {
    "not_text": "It is no spreadsheet that can be read, or has a password. Save it as CSV or xlsx.",
    "sheet": "The spreadsheet has no such sheet.",
    "too_large": "The spreadsheet is too large once unpacked. Copy the list into a new one.",
    "too_many": f"A list has at most {MOST_LINES:,} lines. Split it.",
}


def unpacked(content: bytes, sheet: str | None) -> bytes | Sheet:
    """A spreadsheet's sheet, by its name or number or else by a guess. Any other file as it is."""
    if not content.startswith(_SIGNATURES):
        return content
    request = {
        "sheet": sheet,
        "most_lines": MOST_LINES,
        "most_cells": MOST_CELLS,
        "most_unpacked_bytes": MOST_UNPACKED_BYTES,
        "most_memory_bytes": MOST_MEMORY_BYTES,
    }
    try:
        worker = subprocess.run(
            [sys.executable, "-P", _WORKER],
            input=msgspec.json.encode(request) + b"\n" + content,
            capture_output=True,
            timeout=MOST_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise _refusal("too_large") from None
    if worker.returncode == 1:  # Python's own failure, such as a missing package: not the file's.
        raise RuntimeError(worker.stderr.decode(errors="replace"))
    if worker.returncode:
        raise _refusal("too_large")
    reply: Sheet | str = msgspec.json.decode(worker.stdout, type=Sheet | str)
    if isinstance(reply, str):
        raise _refusal(reply)
    return reply


def _refusal(cause: str) -> InvalidDeck:
    return InvalidDeck(_REFUSALS[cause], cause=cause)

"""What lets the audit find a changed event that no stored state vouches for yet."""

from zlib import crc32

from msgspec import UNSET, json

from cardhall.engine.events import Event

_encode = json.Encoder().encode


def checksum(sequence_number: int, event: Event) -> int:
    """It is stored, so it must never change. It has 31 bits, to fit PostgreSQL's integer."""
    outcome = None if event.outcome is UNSET else event.outcome
    if isinstance(outcome, float) and outcome.is_integer():
        outcome = int(outcome)  # As SQLite gives it back.
    fields = (sequence_number, event.seat, event.action_type, event.action_data, outcome)
    return crc32(_encode(fields)) >> 1

"""One copy of what many tables hold. A round's own events and names are half of its memory."""

from functools import lru_cache
from typing import Any

from msgspec import UNSET, json

from cardhall.engine.events import Event

MOST_KEPT, MOST_BYTES = 4096, 200
"""`sys.intern` has no limits, and from Python 3.12 would keep users' words for ever."""

_encode = json.Encoder().encode
_event_from = lru_cache(MOST_KEPT)(json.Decoder(Event).decode)
_first_equal = lru_cache(MOST_KEPT)(str)


def interned_event(event: Event) -> Event:
    if event.outcome is not UNSET:  # Chance seldom repeats itself.
        return event
    encoded = _encode(event)
    return _event_from(encoded) if len(encoded) <= MOST_BYTES else event


def with_interned_text(value: Any) -> Any:
    """An equal JSON value."""
    if isinstance(value, dict):
        return {key: with_interned_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(with_interned_text, value))
    return _first_equal(value) if isinstance(value, str) and len(value) <= MOST_BYTES else value

"""The outer edge: plain JSON values on one side, typed structures on the other."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from cardhall.engine.errors import CardhallError, InvalidRecord

Json = dict[str, Any]
"""A JSON object, as a `dict` with string keys."""
T = TypeVar("T")

_encode, _decode = msgspec.json.Encoder().encode, msgspec.json.Decoder().decode


def to_json(value: object) -> Any:
    """`value` as fresh dicts, lists and scalars that share nothing with it."""
    return _decode(_encode(value))


def parse(value: object, shape: type[T], refusal: type[CardhallError], what: str) -> T:
    """A private, typed copy of a caller's `value`, or `refusal` naming the place that is wrong."""
    try:
        return msgspec.json.decode(_encode(value), type=shape)
    except (msgspec.MsgspecError, TypeError, ValueError, RecursionError) as error:
        raise refusal(f"Not a valid {what}: {error}") from None


def restore(saved: object, shape: type[T], fault_of: Callable[[T], str | None]) -> T:
    """A saved state, or `InvalidRecord` if it is malformed or no round can be at it."""
    state = parse(saved, shape, InvalidRecord, "state")
    if fault := fault_of(state):
        raise InvalidRecord(f"Not a valid state: {fault}.")
    return state

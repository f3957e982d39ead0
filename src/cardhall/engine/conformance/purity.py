"""Catches rules that take chance or time from anywhere but their arguments."""

import random
import sys
from collections.abc import Callable
from traceback import walk_stack
from types import FrameType
from typing import Any, TypeVar

from cardhall.engine.conformance.faults import own_line, package_of

T = TypeVar("T")

_GLOBAL_GENERATOR = random.random.__self__  # type: ignore[attr-defined]
_CLOCKS = frozenset(
    {"datetime.now", "datetime.utcnow", "datetime.today", "date.today"}
    | {name + unit for name in ("time", "monotonic", "perf_counter") for unit in ("", "_ns")}
)
_BYSTANDERS = ("importlib", "logging")
"""What these read does not reach the rules."""


def watched(game: object, call: Callable[[], T]) -> tuple[T, str | None]:
    """The call's result, and the first outside source that it used, with the line if it is known.

    Calling twice is not enough: a clock in whole seconds gives the same both times.
    """
    used: list[str] = []

    def on_call(frame: FrameType, kind: str, function: Any) -> None:
        if kind == "c_call" and not used and (source := _source(function)) and not _is_aside(frame):
            used.append(f"{source}\n{own_line(game, walk_stack(frame))}")

    numpy_before, earlier = _numpy_state(), sys.getprofile()
    sys.setprofile(on_call)
    try:
        result = call()
    finally:
        sys.setprofile(earlier)
    if numpy_before and numpy_before != _numpy_state():  # A profiler is not told of its calls.
        used.append("NumPy's global generator")
    return result, next(iter(used), None)


def _source(function: Any) -> str | None:
    if function.__self__ is _GLOBAL_GENERATOR:
        return "the global generator of `random`"
    if function.__qualname__ in _CLOCKS:
        return "the clock"
    return "the system's entropy" if function.__name__ in ("urandom", "getrandom") else None


def _is_aside(frame: FrameType | None) -> bool:
    """Only the frames since `watched` count, because a check may itself run during an import."""
    while frame and frame.f_code is not watched.__code__:
        if package_of(frame) in _BYSTANDERS:
            return True
        frame = frame.f_back
    return False


def _numpy_state() -> tuple[bytes, int] | None:
    if (generator := sys.modules.get("numpy.random")) is None:
        return None
    _, words, position, *_ = generator.get_state()
    return words.tobytes(), position

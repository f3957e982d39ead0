"""How a fault is reported."""

from collections.abc import Iterable
from traceback import StackSummary, walk_tb
from types import FrameType

from cardhall.engine.errors import CardhallError


class Nonconformance(CardhallError):
    """A game broke the contract of `Game`. The message names the fault, and where it was found."""


def describe_crash(game: object, error: BaseException) -> str:
    where = own_line(game, reversed(list(walk_tb(error.__traceback__))))
    return f"{type(error).__name__}: {error}\n{where}"


def own_line(game: object, innermost_first: Iterable[tuple[FrameType, int]]) -> str:
    """The innermost line of the game's own code, since a library's would not help its author."""
    package, frames = type(game).__module__.partition(".")[0], list(innermost_first)
    own = [(f, n) for f, n in frames if package_of(f) == package]
    [frame] = StackSummary.extract(iter((own or frames)[:1]))
    return f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}\n    {frame.line}'


def package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]

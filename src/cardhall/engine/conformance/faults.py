"""How a fault is reported."""

from collections.abc import Iterable
from inspect import getmodule
from pathlib import Path
from traceback import FrameSummary, extract_tb

from cardhall.engine.errors import CardhallError


class Nonconformance(CardhallError):
    """A game broke the contract of `Game`. The message names the fault, and where it was found."""


def describe_crash(game: object, error: BaseException) -> str:
    where = own_line(game, extract_tb(error.__traceback__))
    return f"{type(error).__name__}: {error}\n{where}"


def own_line(game: object, frames: Iterable[FrameSummary]) -> str:
    """The innermost line of the game's own code, since a library's would not help its author."""
    files = (getattr(getmodule(kind), "__file__", None) for kind in type(game).__mro__[:-1])
    folders = {Path(file).parent for file in files if file}
    frames = list(frames)
    own = [frame for frame in frames if folders.intersection(Path(frame.filename).parents)]
    frame = (own or frames)[-1]
    return f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}\n    {frame.line}'

"""Puts handlers under a path. Litestar's routers would deep-copy them, which slows every start."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import TypeVar

from litestar.handlers import BaseRouteHandler

Handler = TypeVar("Handler", bound=BaseRouteHandler)


def mounted(prefix: str, handlers: Iterable[Handler]) -> Iterator[Handler]:
    """Copies, since an application takes over the handlers that it is given."""
    for handler in map(copy, handlers):
        handler.paths = {prefix + path.rstrip("/") for path in handler.paths}
        yield handler

"""What a bot is shown of a round."""

from collections.abc import Callable

from cardhall.engine.values import Json, to_json


class Observer:
    """Passes a seat's views on as a live table gives them: none follows an equal one.

    The number of repeats would tell a bot how many seats had answered a claim window in secret.
    """

    def __init__(self, observe: Callable[[Json], object]) -> None:
        self._observe = observe
        self._last: Json | None = None

    def __call__(self, view: Json) -> None:
        if view != self._last:
            self._last = to_json(view)  # A copy, since the bot may change its own.
            self._observe(view)

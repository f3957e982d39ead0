"""Every position of a round as one seat saw it, for a bot that must miss none."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from cardhall.engine import referee
from cardhall.engine.events import Event
from cardhall.engine.game import Game
from cardhall.engine.values import Json, to_json

MOST_VIEWS = 100


class SeatViews(Struct, frozen=True):
    views: list[Json]
    """No view follows an equal one, or their number would count the others' secret answers."""
    step: int | None
    """The table's, if the last view so far is the table's position now."""


class Cursor(Struct, frozen=True):
    """Where a reading ended, so that the next need not replay the round from its deal."""

    game_state: Any
    event_count: int
    view_count: int
    view: Json


def views_after(
    game: Game[Any],
    config: Json,
    events: Sequence[Event],
    seat: int,
    after: int,
    cursor: Cursor | None = None,
) -> tuple[list[Json], Cursor]:
    """Those that follow the first `after`. Slow for a long round: keep it off the event loop."""
    views = []
    if cursor is None or cursor.view_count > after or cursor.event_count > len(events):
        first = game.init(config)
        cursor = Cursor(first, 0, 1, to_json(game.get_state(first, seat)))
        views = [] if after else [cursor.view]
    for event in events[cursor.event_count :]:
        state = referee.advance(game, cursor.game_state, event)
        view = to_json(game.get_state(state, seat))
        is_new = view != cursor.view
        if is_new and cursor.view_count >= after:
            if len(views) == MOST_VIEWS:
                break
            views.append(view)
        cursor = Cursor(state, cursor.event_count + 1, cursor.view_count + is_new, view)
    return views, cursor

"""A table with its current round: everything that a snapshot is made from."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from cardhall.engine import referee
from cardhall.engine.events import Timer
from cardhall.engine.game import Game
from cardhall.engine.registry import find_game, find_timed, is_available
from cardhall.tables.dealing import fixing_keys
from cardhall.tables.model import Best, Round, StoredRound, Table
from cardhall.tables.refusals import Unplayable


class Position(Struct, frozen=True):
    game: Game[Any]
    table: Table
    round: Round | None

    @property
    def state(self) -> Any:
        assert self.round, "nothing has been dealt"
        return self.round.state

    @property
    def round_is_over(self) -> bool:
        return self.round is not None and self.game.result(self.state) is not None

    @property
    def waiting_for(self) -> Sequence[int]:
        return self.game.waiting_for(self.state) if self.table.status == "playing" else ()

    @property
    def timers(self) -> Sequence[Timer]:
        return self.game.timers(self.state) if self.table.status == "playing" else ()

    def view(self, seat: int | None) -> object | None:
        if self.round is None:
            return None
        if (view := self.round.views.get(seat)) is None:
            view = self.round.views[seat] = self.game.get_state(self.round.state, seat)
        return view

    def elapsed_seconds(self, now: float) -> float | None:
        """The time since the round's first action, for a game that is timed."""
        is_timed = self.round and find_timed(self.game.name)
        return round(self.table.stopwatch.reading(now), 2) if is_timed else None

    @property
    def variant(self) -> str | None:
        """What the round's result is compared under: only a lone player's own, on a fair deal."""
        timed, seats = find_timed(self.game.name), self.table.seats
        if timed and self.round and len(seats) == 1 and seats[0].person and not self.table.assisted:
            return (
                None
                if fixing_keys(self.game, self.table.settings.config)
                else timed.variant(self.state)
            )
        return None

    def ranked_result(self, now: float) -> Best | None:
        timed, variant = find_timed(self.game.name), self.variant
        cost = timed.cost(self.state) if timed else None
        if variant is None or cost is None:
            return None
        return Best(self.game.name, variant, cost, self.elapsed_seconds(now) or 0.0)


def replayed(table: Table, stored: StoredRound | None) -> Position:
    """The position that a round's log leads to."""
    if not is_available(name := table.settings.game):
        raise Unplayable(f"The game {name} is not working on this server.")
    game = find_game(name)
    if stored is None:
        return Position(game, table, None)
    try:
        state = game.init(stored.config)
        for event in stored.events:
            state = referee.advance(game, state, event)
    except Exception as error:  # A plug-in's rules may have changed in any way.
        raise Unplayable(f"The round no longer fits {name}. Run `cardhall audit`.") from error
    return Position(game, table, Round(stored.config, stored.proof, stored.events, state))

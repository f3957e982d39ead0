"""A table with its current round: everything that a snapshot is made from."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

import structlog
from msgspec import Struct, json

from cardhall.common.refusals import Unplayable
from cardhall.engine import referee
from cardhall.engine.capabilities import Capabilities, capabilities_of
from cardhall.engine.events import Timer
from cardhall.engine.game import Game
from cardhall.engine.registry import find_game, is_available
from cardhall.tables import recent_moves
from cardhall.tables.dealing import fixing_keys
from cardhall.tables.interning import interned_event, with_interned_text
from cardhall.tables.model import Best, Round, StoredRound, Table

_encode = json.Encoder().encode


class TableState(Struct, frozen=True):
    game: Game[Any]
    table: Table
    round: Round | None

    @property
    def game_state(self) -> Any:
        assert self.round, "nothing has been dealt"
        return self.round.state

    @property
    def round_is_over(self) -> bool:
        return self.round is not None and self.game.result(self.game_state) is not None

    @property
    def waiting_for(self) -> Sequence[int]:
        return self.game.waiting_for(self.game_state) if self.table.status == "playing" else ()

    @property
    def timers(self) -> Sequence[Timer]:
        return self.game.timers(self.game_state) if self.table.status == "playing" else ()

    @property
    def clock_seconds(self) -> int:
        """0 for no clock. In a claim window it must not show whom the table is waiting for."""
        seats, usual = self.table.seats, self.table.turn_seconds
        longest = max([seat.extra_seconds for seat in seats]) if usual else 0
        if longest and self.waiting_for and not self.game.answers_in_secret(self.game_state):
            return usual + max(seats[index].extra_seconds for index in self.waiting_for)
        return usual + longest

    def view(self, seat: int | None) -> object | None:
        if self.round is None:
            return None
        if (view := self.round.views.get(seat)) is None:
            view = self.round.views[seat] = self.game.get_state(self.round.state, seat)
        return view

    def encoded_view(self, seat: int | None) -> bytes:
        if self.round is None:
            return b"null"
        if (encoded := self.round.encoded_views.get(seat)) is None:
            encoded = self.round.encoded_views[seat] = _encode(self.view(seat))
        return encoded

    def check_views(self, seats: Iterable[int]) -> None:
        """Raises whatever a game raises that cannot give these seats' views as JSON."""
        for seat in (None, *seats):
            self.encoded_view(seat)

    def elapsed_seconds(self, now: float) -> float | None:
        """The time since the round's first action, for a game that is timed."""
        is_timed = self.round and self.capabilities.ranking
        return round(self.table.stopwatch.reading(now), 2) if is_timed else None

    @property
    def capabilities(self) -> Capabilities:
        return capabilities_of(self.game)

    @property
    def variant(self) -> str | None:
        """What the round's result is compared under: only a solo player's own, on a fair deal."""
        ranking, table = self.capabilities.ranking, self.table
        is_unaided_solo = len(table.seats) == 1 and table.seats[0].person and not table.assisted
        if not (ranking and self.round and is_unaided_solo):
            return None
        if fixing_keys(self.game, table.settings.config):
            return None
        return ranking.variant_of(self.game_state, skips_pauses=table.settings.pace == "instant")

    def ranked_result(self, now: float) -> Best | None:
        ranking, variant = self.capabilities.ranking, self.variant
        cost = ranking.cost(self.game_state) if ranking else None
        if variant is None or cost is None:
            return None
        return Best(self.game.name, variant, cost, self.elapsed_seconds(now) or 0.0)


def game_failure(table: Table, task: str) -> Unplayable:
    """Logs the exception in hand, which the game raised before anything was stored."""
    structlog.get_logger().exception("game_failed", table=table.id, game=table.settings.game)
    return Unplayable(f"The game {table.settings.game} failed to {task}. Nothing has changed.")


def replayed(table: Table, stored: StoredRound | None) -> TableState:
    """The position that a round's log leads to."""
    if not is_available(name := table.settings.game):
        raise Unplayable(f"The game {name} is not working on this server.")
    game = find_game(name)
    if stored is None and table.round_number:
        raise Unplayable("The table's round is missing. Run `cardhall audit`.")
    if stored is None:
        return TableState(game, table, None)
    config, events = with_interned_text(stored.config), tuple(map(interned_event, stored.events))
    try:
        kept = None if capabilities_of(game).public_move else 1
        positions = deque([game.init(config)], kept)
        for event in events:
            positions.append(referee.advance(game, positions[-1], event))
        moves = recent_moves.leading_to(game, positions)
    except Exception as error:  # A plug-in's rules may have changed in any way.
        raise Unplayable(f"The round no longer fits {name}. Run `cardhall audit`.") from error
    played = Round(config, stored.proof, events, positions[-1], moves)
    return TableState(game, table, played)

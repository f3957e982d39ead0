"""What one commit does to a table. It is built up in memory, and counts once it is stored."""

from collections.abc import Container, Sequence
from random import Random
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from cardhall.common.user import User
from cardhall.decks.model import no_such_deck
from cardhall.engine import referee
from cardhall.engine.deal_commitment import NO_SALT, prove
from cardhall.engine.decks import Draw
from cardhall.engine.events import Event, due_timer
from cardhall.engine.values import Json, to_json
from cardhall.engine.winners import winners
from cardhall.tables import recent_moves
from cardhall.tables.dealing import DrawNeeded, draw_request, prepare_round, with_draw
from cardhall.tables.events import (
    Logged,
    RoundFinished,
    TableChanged,
    TableEvent,
    TurnBegan,
)
from cardhall.tables.interning import interned_event, with_interned_text
from cardhall.tables.model import DEAL, LogEntry, Round, RoundSeat, Table
from cardhall.tables.state import TableState, game_failure
from cardhall.tables.stopwatch import Stopwatch


class TableTransaction:
    def __init__(self, state: TableState, now: float, rng: Random, *, is_new: bool = False):
        self.before = state
        self.state = state
        self.now = now
        self.is_new = is_new
        self.requested_by: str | None = None
        """The user whose request this is. The store refuses it if they are banned or deleted."""
        self.command_id: str | None = None
        """The store refuses a second transaction with the same one."""
        self.connected_ids: Container[str] = ()
        """The users who are following the table."""
        self.passed_states: list[TableState] = []
        """Those on the way to `state` that viewers must still be sent."""
        self.draw: Draw | UnsetType | None = UNSET
        """The answer to `DrawNeeded`. It is `None` if the deck has gone."""
        self._events: list[TableEvent] = []
        self.rng = rng

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def is_empty(self) -> bool:
        return self.state is self.before and not self.is_new

    @property
    def events(self) -> list[TableEvent]:
        changed = TableChanged(None if self.is_new else self.before.table, self.table)
        return [] if self.is_empty else [*self._events, *self._turns_begun(), changed]

    def emit(self, event: TableEvent) -> None:
        self._events.append(event)

    def update(self, **fields: Any) -> None:
        """Change the table in a way that everyone sees."""
        game, table, played = self.state.game, self.state.table, self.state.round
        self.state = TableState(game, replace(table, revision=table.revision + 1, **fields), played)

    def note(self, **fields: Any) -> None:
        """Change the table in a way that no snapshot shows."""
        game, table, played = self.state.game, self.state.table, self.state.round
        self.state = TableState(game, replace(table, **fields), played)

    def update_seat(self, index: int, **fields: Any) -> None:
        self.note_seat(index, **fields)
        self.update()

    def note_seat(self, index: int, **fields: Any) -> None:
        seats = list(self.table.seats)
        seats[index] = replace(seats[index], **fields)
        self.note(seats=tuple(seats))

    def attend(self, user: User) -> None:
        self.note(attended_at=self.now)
        for index, seat in enumerate(self.table.seats):
            if not seat.connected and seat.user == user:
                self.note_seat(index, seen_at=self.now)

    def save_stopwatch(self) -> None:
        if self.table.stopwatch.running_since is not None:
            self.note(stopwatch=self.table.stopwatch.skipping(self.now, self.now))

    def finish(self) -> None:
        if self.table.status != "finished":
            self.note(stopwatch=self.table.stopwatch.stopped(self.now))
            self.note(seat_requests=(), bot_requests=(), queue=())
            self.update(status="finished", code=None, paused=False)

    def with_cards_of_deck(self, config: Json) -> Json:
        if (request := draw_request(self.state.game, config)) is None:
            return config
        if self.draw is UNSET:
            raise DrawNeeded(request, [person.id for person in self.table.people])
        if self.draw is None:
            raise no_such_deck()
        return with_draw(self.state.game, config, self.draw)

    def deal(self) -> None:
        game, table = self.state.game, self.table
        if self.draw is None and table.status == "playing" and self.state.round_is_over:
            self.finish()  # A timer or someone's leaving can lead here, and neither can be refused.
            return
        config = self.with_cards_of_deck(table.settings.config)
        try:
            if self.state.round_is_over:
                config = game.next_config(config, self.state.game_state)
            # As the log will give it back, so that the round replays as it was played.
            config = to_json(prepare_round(game, config, len(table.seats), self.rng))
            config = with_interned_text(config)
            first = game.init(config)
        except Exception as error:  # A plug-in can fail in any way.
            raise game_failure(table, "deal the next round") from error
        self.note(round_number=table.round_number + 1, stopwatch=Stopwatch(), assisted=False)
        self.note(bot_helped=frozenset(), hint_used=frozenset())
        self._log(Event(DEAL, config))
        proof = prove(config, salt=self.rng.randbytes(16).hex())
        self.state = replace(self.state, round=Round(config, proof, (), first))
        self.update(status="playing", step=table.step + 1)
        self._time_limits()
        self.skip_pauses_if_instant()

    def enter_finished_round(
        self, config: Json, events: Sequence[Event], last: Any, seconds: float
    ) -> None:
        """One that was played elsewhere, and whose events are known to lead to `last`."""
        self.note(round_number=self.table.round_number + 1, stopwatch=Stopwatch(banked=seconds))
        for event in (Event(DEAL, config), *events):
            self._log(event)
            self.update(status="playing", step=self.table.step + 1)
        played = Round(config, prove(config, NO_SALT), tuple(events), last)
        self.state = replace(self.state, round=played)
        self._settle()

    def play(self, event: Event, request_id: str | None = None) -> None:
        """Every move and tick comes through here. If it raises, nothing has been logged."""
        if request_id is None and event.seat is not None and self.table.seats[event.seat].person:
            self.note(assisted=True)
        drawn = referee.with_outcome(self.state.game, self.state.game_state, event)
        self._apply(drawn, request_id)
        self.skip_pauses_if_instant()

    def skip_pauses_if_instant(self) -> None:
        while self.table.settings.pace == "instant":
            timer = due_timer(self.state.timers)
            if timer is None or timer.kind != "pause":
                return
            if timer.shows_position:
                self.passed_states.append(self.state)
            self._apply(timer.tick(), None)

    def _turns_begun(self) -> list[TurnBegan]:
        """A claim counts as a turn, since everyone else waits for its answer."""
        table, state = self.table, self.state
        # A phone can freeze a page before it has said that it is hidden.
        away = [
            index
            for index, seat in enumerate(table.seats)
            if seat.is_hidden or (not seat.connected and seat.person and table.is_multiplayer)
        ]
        if not (away and state.round and table.step != self.before.table.step):
            return []
        asked = set(state.waiting_for).difference(self.before.waiting_for).intersection(away)
        people = (table.seats[index].person for index in asked if not table.seats[index].autoplay)
        return [TurnBegan(table.id, table.settings.name, each.id) for each in people if each]

    def _apply(self, event: Event, request_id: str | None) -> None:
        before = self.state
        assert before.round
        advanced = referee.advance(before.game, before.game_state, event)
        self._log(event, request_id)
        shown, moves = before.game.get_state(advanced, None), before.round.recent_moves
        if is_public := shown != before.view(None):
            moves = recent_moves.after_step(before.game, moves, before.view(None), shown)
        events = (*before.round.events, interned_event(event))
        played = Round(
            before.round.config, before.round.proof, events, advanced, moves, {None: shown}
        )
        self.state = replace(self.state, round=played)
        if is_public:
            self.update(step=self.table.step + 1)
        else:
            self._count_secret_revisions(before)
        if before.capabilities.ranking:
            self.note(stopwatch=self.table.stopwatch.started(self.now))
        self._time_limits()
        self._stop_skipping_if_asked()
        if self.state.round_is_over:
            self._settle()

    def _stop_skipping_if_asked(self) -> None:
        for index, seat in enumerate(self.table.seats):
            if seat.skips_waits and (index in self.state.waiting_for or self.state.round_is_over):
                self.note_seat(index, skips_waits=False)

    def _time_limits(self) -> None:
        names = [timer.name for timer in self.state.timers if timer.kind == "limit"]
        if names or self.table.stopwatch.limits:
            self.note(stopwatch=self.table.stopwatch.with_limits(names, self.now))
        self.save_stopwatch()

    def _count_secret_revisions(self, before: TableState) -> None:
        counts = dict(self.table.secret_revisions)
        for index, seat in enumerate(self.table.seats):
            if seat.player and self.state.view(index) != before.view(index):
                counts[seat.player.id] = counts.get(seat.player.id, 0) + 1
        self.note(secret_revisions=counts)

    def _settle(self) -> None:
        table, game, game_state = self.table, self.state.game, self.state.game_state
        changes = game.score_changes(game_state)
        awaited = table.awaited_seats
        seats = tuple(
            replace(seat, score=seat.score + change, ready=seat not in awaited)
            for seat, change in zip(table.seats, changes, strict=True)
        )
        stopwatch = table.stopwatch.stopped(self.now)
        self.update(seats=seats, stopwatch=stopwatch, rounds_finished=table.rounds_finished + 1)
        won = winners(to_json(game.result(game_state)), changes)
        people = tuple(
            RoundSeat(
                seat_index=index,
                user_id=seat.user.id,
                score_change=changes[index],
                won=index in won,
                bot_helped=index in table.bot_helped,
                hint_used=index in table.hint_used,
            )
            for index, seat in enumerate(seats)
            if seat.user and not seat.user.bot_level
        )
        ranked = self.state.ranked_result(self.now)
        assert self.state.round
        event_count = len(self.state.round.events)
        self.emit(RoundFinished(game.name, table.round_number, people, ranked, event_count))
        if table.settings.rounds and self.table.rounds_finished >= table.settings.rounds:
            self.finish()

    def _log(self, event: Event, request_id: str | None = None) -> None:
        self.note(sequence_number=self.table.sequence_number + 1)
        table = self.table
        user = None if event.seat is None else table.seats[event.seat].user
        entry = LogEntry(
            sequence_number=table.sequence_number,
            round_number=table.round_number,
            step=table.step,
            event=event,
            created_at=self.now,
            user_id=user.id if user else None,
            request_id=request_id,
        )
        self.emit(Logged(table.settings.game, entry))

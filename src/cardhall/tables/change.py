"""What one commit does to a table. It is built up in memory, and counts once it is stored."""

from random import Random
from typing import Any

from msgspec.structs import replace

from cardhall.engine import referee
from cardhall.engine.events import Event, due_timer
from cardhall.engine.proof import prove
from cardhall.engine.registry import find_timed
from cardhall.tables.dealing import prepare_round
from cardhall.tables.model import DEAL, Best, LogEntry, Round, Table, User
from cardhall.tables.position import Position
from cardhall.tables.stopwatch import Stopwatch


class Change:
    def __init__(self, position: Position, now: float, rng: Random, *, is_new: bool = False):
        self.before = position
        self.position = position
        self.now = now
        self.is_new = is_new
        self.entries: list[LogEntry] = []
        self.seated_bots: list[User] = []
        self.shown: list[Position] = []
        """Positions passed on the way that viewers must still be sent."""
        self.achieved: Best | None = None
        """A lone player's ranked result."""
        self._rng = rng

    @property
    def table(self) -> Table:
        return self.position.table

    @property
    def is_empty(self) -> bool:
        return self.position is self.before and not self.is_new

    def update(self, **fields: Any) -> None:
        """Change the table in a way that everyone sees."""
        game, table, played = self.position.game, self.position.table, self.position.round
        self.position = Position(
            game, replace(table, revision=table.revision + 1, **fields), played
        )

    def note(self, **fields: Any) -> None:
        """Change the table in a way that no snapshot shows."""
        game, table, played = self.position.game, self.position.table, self.position.round
        self.position = Position(game, replace(table, **fields), played)

    def update_seat(self, index: int, **fields: Any) -> None:
        seats = list(self.table.seats)
        seats[index] = replace(seats[index], **fields)
        self.update(seats=tuple(seats))

    def attend(self, user: User) -> None:
        seats = (replace(s, seen_at=self.now) if s.user == user else s for s in self.table.seats)
        self.note(attended_at=self.now, seats=tuple(seats))

    def finish(self) -> None:
        if self.table.status != "finished":
            self.note(stopwatch=self.table.stopwatch.stopped(self.now))
            self.update(status="finished", code=None, paused=False, seat_requests=())

    def deal(self) -> None:
        game, table = self.position.game, self.table
        config = table.settings.config
        if self.position.round_is_over:
            config = game.next_config(config, self.position.state)
        config = prepare_round(game, config, len(table.seats), self._rng)
        self.note(round_number=table.round_number + 1, stopwatch=Stopwatch(), assisted=False)
        self._log(Event(DEAL, config))
        proof = prove(config, salt=self._rng.randbytes(16).hex())
        self.position = replace(self.position, round=Round(config, proof, (), game.init(config)))
        self.update(status="playing", step=table.step + 1)
        self._time_limits()
        self._skip_pauses_if_instant()

    def play(self, event: Event, request_id: str | None = None) -> None:
        """The one door for people, bots and clocks. If it raises, nothing has been logged."""
        for_a_person = event.seat is not None and self.table.seats[event.seat].person
        if for_a_person and request_id is None:
            self.note(assisted=True)
        drawn = referee.with_outcome(self.position.game, self.position.state, event)
        self._apply(drawn, request_id)
        self._skip_pauses_if_instant()

    def _skip_pauses_if_instant(self) -> None:
        while self.table.settings.pace == "instant":
            timer = due_timer(self.position.timers)
            if timer is None or timer.kind != "pause":
                return
            if timer.shows_position:
                self.shown.append(self.position)
            self._apply(timer.tick(), None)

    def _apply(self, event: Event, request_id: str | None) -> None:
        before = self.position
        assert before.round
        state = referee.advance(before.game, before.state, event)
        self._log(event, request_id)
        played = Round(
            before.round.config, before.round.proof, (*before.round.events, event), state
        )
        self.position = replace(self.position, round=played)
        if self.position.view(None) != before.view(None):
            self.update(step=self.table.step + 1)
        else:
            self._count_secret_revisions(before)
        if find_timed(before.game.name):
            self.note(stopwatch=self.table.stopwatch.started(self.now))
        self._time_limits()
        if self.position.round_is_over:
            self._settle()

    def _time_limits(self) -> None:
        names = [timer.name for timer in self.position.timers if timer.kind == "limit"]
        if names or self.table.stopwatch.limits:
            self.note(stopwatch=self.table.stopwatch.with_limits(names, self.now))

    def _count_secret_revisions(self, before: Position) -> None:
        counts = dict(self.table.secret_revisions)
        for index, seat in enumerate(self.table.seats):
            if seat.person and self.position.view(index) != before.view(index):
                counts[seat.person.id] = counts.get(seat.person.id, 0) + 1
        self.note(secret_revisions=counts)

    def _settle(self) -> None:
        table = self.table
        changes = self.position.game.score_changes(self.position.state)
        seats = tuple(
            replace(seat, score=seat.score + change, ready=seat.person is None)
            for seat, change in zip(table.seats, changes, strict=True)
        )
        stopwatch = table.stopwatch.stopped(self.now)
        self.update(seats=seats, stopwatch=stopwatch, rounds_finished=table.rounds_finished + 1)
        self.achieved = self.position.ranked_result(self.now)
        if table.settings.rounds and self.table.rounds_finished >= table.settings.rounds:
            self.finish()

    def _log(self, event: Event, request_id: str | None = None) -> None:
        self.note(sequence_number=self.table.sequence_number + 1)
        table = self.table
        user = None if event.seat is None else table.seats[event.seat].user
        self.entries.append(
            LogEntry(
                sequence_number=table.sequence_number,
                round_number=table.round_number,
                step=table.step,
                event=event,
                created_at=self.now,
                user_id=user.id if user else None,
                request_id=request_id,
            )
        )

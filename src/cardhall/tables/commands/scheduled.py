"""The commands that a table's own timers send."""

from typing import ClassVar

from cardhall.engine.events import Action, Timer
from cardhall.tables.commands import rounds
from cardhall.tables.commands.base import SystemCommand
from cardhall.tables.scheduling.bots import log_bot_failure
from cardhall.tables.transaction import TableTransaction

MISSED_TURNS_BEFORE_AUTOPLAY = 2


class ScheduledCommand(SystemCommand, frozen=True):
    """It does nothing if its timer was cancelled while it waited for the table."""

    timer_id: int

    is_local: ClassVar[bool] = True


class Tick(ScheduledCommand, frozen=True):
    timer: Timer

    def apply(self, tx: TableTransaction) -> None:
        tx.play(self.timer.tick())


class BotMove(ScheduledCommand, frozen=True):
    seat: int
    action: Action | None
    """`None` if the bot failed to choose. The seat then takes the default action."""

    def apply(self, tx: TableTransaction) -> None:
        state, seat = tx.state, self.seat
        if tx.table.seats[seat].autoplay and seat not in tx.table.bot_helped:
            tx.note(bot_helped=tx.table.bot_helped | {seat})
        if self.action is not None:
            try:
                tx.play(self.action.by(seat))
                return
            except Exception as error:
                log_bot_failure(self.table_id, seat, error)
        tx.play(state.game.default_action(state.game_state, seat).by(seat))


class StandIn(ScheduledCommand, frozen=True):
    """The server's bot plays for an outside bot until that connects again."""

    seat: int

    def apply(self, tx: TableTransaction) -> None:
        tx.update_seat(self.seat, autoplay=True)
        rounds.deal_if_all_ready(tx)


class RunOutClock(ScheduledCommand, frozen=True):
    """Each player who has kept the table waiting takes the default action."""

    def apply(self, tx: TableTransaction) -> None:
        state = tx.state
        if state.round_is_over:
            rounds.deal_next(tx)
            return
        for index in state.waiting_for:
            seat = state.table.seats[index]
            if seat.bot_level or tx.table.step != state.table.step:
                continue
            _default_whole_turn(tx, index)
            # A miss in a claim window is not counted: autoplay would show who had the claim.
            if not state.game.answers_in_secret(state.game_state):
                missed = seat.missed_turns + 1
                autoplay = missed >= MISSED_TURNS_BEFORE_AUTOPLAY and not seat.outside_bot
                tx.update_seat(index, missed_turns=missed, autoplay=autoplay)


class SaveStopwatch(ScheduledCommand, frozen=True):
    def apply(self, tx: TableTransaction) -> None:
        tx.save_stopwatch()


def _default_whole_turn(tx: TableTransaction, index: int) -> None:
    """A turn of several actions, such as two flips, is missed once. A solo turn has no end."""
    game = tx.state.game
    while True:
        logged, before = tx.table.sequence_number, tx.state.game_state
        tx.play(game.default_action(before, index).by(index))
        unbroken = tx.table.sequence_number == logged + 1 and index in tx.state.waiting_for
        secret = any(map(game.answers_in_secret, (before, tx.state.game_state)))
        if not unbroken or secret or len(tx.table.seats) == 1:
            return

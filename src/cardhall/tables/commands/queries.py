"""Commands that ask about a table."""

from functools import partial
from typing import ClassVar

from cardhall.common.background import BackgroundRunner
from cardhall.common.refusals import Conflict, Forbidden
from cardhall.engine import referee
from cardhall.engine.game import Advice
from cardhall.tables import access
from cardhall.tables.commands import guards
from cardhall.tables.commands.base import CommandBy, Outcome, SystemCommand, UserCommand
from cardhall.tables.transaction import TableTransaction
from cardhall.tables.views.seat_views import SeatViews, views_after

MOST_WATCHERS_NAMED = 100


class GetSnapshot(UserCommand, frozen=True):
    is_read_only: ClassVar[bool] = True


class GetTable(SystemCommand, frozen=True):
    is_read_only: ClassVar[bool] = True


class GetWatcherIds(CommandBy[list[str]], frozen=True):
    is_read_only: ClassVar[bool] = True

    async def reply(self, outcome: Outcome, runner: BackgroundRunner) -> list[str]:
        table = outcome.state.table
        unseated = (each for each in outcome.connected_ids if table.seat_of(each) is None)
        return [each for each in unseated if access.may_see(table, each)][:MOST_WATCHERS_NAMED]


class GetSeatViews(CommandBy[SeatViews | None], frozen=True):
    """`None` for a round that is not in memory."""

    round_number: int
    seat: int
    after: int

    is_read_only: ClassVar[bool] = True

    async def reply(self, outcome: Outcome, runner: BackgroundRunner) -> SeatViews | None:
        state, table, played = outcome.state, outcome.state.table, outcome.state.round
        if played is None or self.round_number != table.round_number:
            return None
        # Not for a person, who could look back at the cards that they are meant to remember.
        if not (self.user.is_bot and table.seat_of(self.user.id) == self.seat):
            if state.round_is_over:
                return None
            raise Forbidden("forbidden", "During a round, only a seat's bot can read its views.")
        number, cursor = outcome.cursors.get(self.seat, (0, None))
        cursor = cursor if number == self.round_number else None
        views, cursor = await runner.run(
            partial(
                views_after, state.game, played.config, played.events, self.seat, self.after, cursor
            )
        )
        outcome.cursors[self.seat] = self.round_number, cursor
        return SeatViews(views, table.step if cursor.event_count == len(played.events) else None)


class GetAdvice(CommandBy[Advice], frozen=True):
    needs_seat: ClassVar[bool] = True
    is_idempotent: ClassVar[bool] = True

    def apply(self, tx: TableTransaction) -> None:
        seat = guards.require_seated(tx.table, self.user)
        if not tx.table.settings.hints:
            raise Conflict("hints_off", "The table's owner has turned hints off.")
        if seat not in tx.state.waiting_for:
            raise Conflict("no_hint", "You have nothing to decide just now.")
        if tx.state.variant:
            tx.update(assisted=True)
        if seat not in tx.table.hint_used:
            # With no new revision, which would tell the others who has a claim.
            tx.note(hint_used=tx.table.hint_used | {seat})

    async def reply(self, outcome: Outcome, runner: BackgroundRunner) -> Advice:
        state, seat = outcome.state, guards.require_seated(outcome.state.table, self.user)
        assert state.round
        played = state.round.config, state.round.events
        return await runner.run(
            partial(referee.advice, state.game, state.game_state, seat, *played)
        )

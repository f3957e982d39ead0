"""What players ask of a table, from its start, round by round, to its end."""

from typing import ClassVar

from cardhall.common.refusals import Conflict
from cardhall.engine import card_order, referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.events import Action, Event
from cardhall.engine.registry import find_game
from cardhall.tables.commands import guards, rounds
from cardhall.tables.commands.base import UserCommand
from cardhall.tables.model import Phrase, Remark
from cardhall.tables.ports import Store
from cardhall.tables.transaction import TableTransaction


class Act(UserCommand, frozen=True):
    step: int
    request_id: str
    action: Action

    needs_seat: ClassVar[bool] = True
    is_idempotent: ClassVar[bool] = True

    def apply(self, tx: TableTransaction) -> None:
        state, table = tx.state, tx.table
        index = guards.require_seated(table, self.user)
        if self.step != table.step:
            raise Conflict("stale_step", f"The table is at step {table.step}, not {self.step}.")
        guards.require_status(table, "playing")
        if table.paused:
            raise Conflict("paused", "The table is paused.")
        event = self.action.by(index)
        if state.capabilities.cards_in_any_order:
            event = referee.as_listed(state.game, state.game_state, event, state.view(index))
        tx.play(event, self.request_id)
        if not state.game.answers_in_secret(state.game_state):
            rounds.set_autoplay(tx, index, False)

    async def was_executed(self, store: Store, command_id: str | None) -> bool:
        """The log's unique keys make every repeat of a request end in a refusal or a conflict."""
        earlier = await store.find_request(self.table_id, self.user.id, self.request_id)
        if earlier is None:
            return False
        if earlier.step != self.step or not await self._is_logged_as(earlier.event, store):
            raise Conflict("request_id_reused", "That request_id was used for another action.")
        return True

    async def _is_logged_as(self, event: Event, store: Store) -> bool:
        """The log has an action's cards in the game's order, which may not be the caller's."""
        if Action(event.action_type, event.action_data) == self.action:
            return True
        logged, given = (
            (each.action_type, card_order.unordered(each.action_data))
            for each in (event, self.action)
        )
        table = await store.load_table(self.table_id) if logged == given else None
        return bool(table and capabilities_of(find_game(table.settings.game)).cards_in_any_order)


class Ready(UserCommand, frozen=True):
    """Ready to start, or for the next round. At any other time there is nothing to wait for."""

    ready: bool = True

    def apply(self, tx: TableTransaction) -> None:
        index = guards.require_seated(tx.table, self.user)
        awaited = tx.table.status == "waiting" or rounds.is_between_rounds(tx)
        if tx.table.seats[index].outside_bot:  # It cannot hold people up by taking its word back.
            awaited = awaited and self.ready
        if awaited and tx.table.seats[index].ready != self.ready:
            tx.update_seat(index, ready=self.ready)
        rounds.deal_if_all_ready(tx)


class Start(UserCommand, frozen=True):
    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        guards.require_status(tx.table, "waiting")
        if empty := [index for index, seat in enumerate(tx.table.seats) if seat.user is None]:
            raise Conflict("seats_empty", f"These seats are still empty: {empty}.")
        if not tx.table.owner_watches:
            Ready(self.table_id, self.user).apply(tx)
        if unready := [index for index, seat in enumerate(tx.table.seats) if not seat.ready]:
            raise Conflict("not_ready", f"These seats are not ready: {unready}.")
        rounds.deal_next(tx)


class SetAutoplay(UserCommand, frozen=True):
    """托管: have a bot play one's seat, or take it back."""

    on: bool

    def apply(self, tx: TableTransaction) -> None:
        index = guards.require_seated(tx.table, self.user)
        guards.require_status(tx.table, "playing")
        rounds.set_autoplay(tx, index, self.on)
        rounds.deal_if_all_ready(tx)


class Say(UserCommand, frozen=True):
    phrase: Phrase

    def apply(self, tx: TableTransaction) -> None:
        index = guards.require_seated(tx.table, self.user)
        earlier = tx.table.seats[index].said
        tx.update_seat(index, said=Remark(self.phrase, earlier.number + 1 if earlier else 1))


class Pause(UserCommand, frozen=True):
    def apply(self, tx: TableTransaction) -> None:
        guards.require_in_charge(tx.table, self.user)
        guards.require_status(tx.table, "playing")
        if not tx.table.paused:
            tx.update(paused=True, stopwatch=tx.table.stopwatch.stopped(tx.now))


class Resume(UserCommand, frozen=True):
    def apply(self, tx: TableTransaction) -> None:
        guards.require_in_charge(tx.table, self.user)
        guards.require_status(tx.table, "playing")
        if tx.table.paused:
            tx.update(paused=False)
            if not tx.state.round_is_over:
                tx.note(stopwatch=tx.table.stopwatch.resumed(tx.now))
            tx.skip_pauses_if_instant()
            rounds.deal_if_all_ready(tx)


class Restart(UserCommand, frozen=True):
    """A solo player gives the round up for a fresh deal, even after the table's last round."""

    def apply(self, tx: TableTransaction) -> None:
        guards.require_seated(tx.table, self.user)
        if len(tx.table.seats) > 1:
            raise Conflict("several_seats", "Only a table with one seat can be restarted.")
        if tx.table.ended_by_admin:
            raise Conflict("wrong_status", "An admin has ended the table.")
        tx.note(paused=False)
        rounds.deal_next(tx)


class End(UserCommand, frozen=True):
    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        tx.finish()

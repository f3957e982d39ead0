"""How fast a table plays."""

from typing import ClassVar

from msgspec.structs import replace

from cardhall.common.refusals import Conflict, Invalid
from cardhall.tables.commands import guards
from cardhall.tables.commands.base import UserCommand
from cardhall.tables.model import Pace
from cardhall.tables.transaction import TableTransaction


class SetPace(UserCommand, frozen=True):
    pace: Pace

    def apply(self, tx: TableTransaction) -> None:
        table, earlier = tx.table, tx.table.settings.pace
        guards.require_in_charge(table, self.user)
        guards.require_status(table, "waiting", "playing")
        if self.pace == earlier:
            return
        if self.pace == "instant" and table.is_multiplayer:
            # With no pauses, a wait shows who has a claim. The others did not sit down to that.
            raise Invalid("invalid_request", "A table of several people cannot become instant.")
        variant = tx.state.variant
        tx.update(settings=replace(table.settings, pace=self.pace))
        if tx.state.variant != variant:
            tx.note(assisted=True)  # Partly with pauses and partly without, it compares with none.
        if not table.paused:
            tx.skip_pauses_if_instant()


class SkipWait(UserCommand, frozen=True):
    """The bots hurry until the player is next asked. With no wait to skip, it does nothing."""

    needs_seat: ClassVar[bool] = True

    def apply(self, tx: TableTransaction) -> None:
        state, table = tx.state, tx.table
        index = guards.require_seated(table, self.user)
        guards.require_status(table, "playing")
        if not table.is_one_person_with_bots:
            raise Conflict("not_alone_with_bots", "Only a player alone with bots can skip a wait.")
        is_waiting = not (table.paused or state.round_is_over or index in state.waiting_for)
        if is_waiting and not table.seats[index].skips_waits:
            tx.note_seat(index, skips_waits=True)

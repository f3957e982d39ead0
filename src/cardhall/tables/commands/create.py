"""New tables: a first one, its rematch, and one for a lesson."""

from abc import abstractmethod
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from cardhall.engine.registry import find_game
from cardhall.engine.values import Json
from cardhall.tables.commands import guards
from cardhall.tables.commands.base import UserCommand
from cardhall.tables.commands.play import Start
from cardhall.tables.commands.seating import AddBot
from cardhall.tables.dealing import checked_settings
from cardhall.tables.model import Seat, Settings, Table
from cardhall.tables.state import TableState
from cardhall.tables.transaction import TableTransaction

CODE_DIGITS = 6
"""Digits are easy to read aloud, and to type, in every language."""


class NewTableCommand(UserCommand, frozen=True):
    """Its `table_id` is the one that the table is to have, and its user is the owner."""

    is_local: ClassVar[bool] = True

    @abstractmethod
    def build(self, now: float, rng: Random) -> TableTransaction:
        """With a random code each time, since the last may have been taken."""


class CreateTable(NewTableCommand, frozen=True):
    settings: Settings
    seat_count: int | None = None

    def build(self, now: float, rng: Random) -> TableTransaction:
        game, settings, owner = find_game(self.settings.game), self.settings, self.user
        seat_count = game.default_seats if self.seat_count is None else self.seat_count
        table = Table(
            id=self.table_id,
            code=f"{rng.randrange(10**CODE_DIGITS):0{CODE_DIGITS}}",
            settings=checked_settings(settings, seat_count, rng),
            owner_id=owner.id,
            seats=(Seat(owner), *[Seat()] * (seat_count - 1)),
            admitted=frozenset({owner.id} if settings.password_hash else ()),
            created_at=now,
            attended_at=now,
        )
        tx = TableTransaction(TableState(game, table, None), now, rng, is_new=True)
        tx.requested_by = owner.id
        return tx


class CreateLesson(NewTableCommand, frozen=True):
    """Already started against bots, on a deal that the game itself chose."""

    settings: Settings
    config: Json

    def build(self, now: float, rng: Random) -> TableTransaction:
        tx = CreateTable(self.table_id, self.user, self.settings).build(now, rng)
        undealt = tx.table.settings
        for index in range(1, len(tx.table.seats)):
            AddBot(self.table_id, self.user, index, "normal").apply(tx)
        tx.note(settings=replace(undealt, config=self.config))
        Start(self.table_id, self.user).apply(tx)
        tx.note(settings=undealt)  # Or a rematch would inherit a deal that everyone knows.
        return tx


class CreateRematch(NewTableCommand, frozen=True):
    """The same settings, bots and seat. Unlisted, so that no stranger sits down first."""

    finished: Table

    def build(self, now: float, rng: Random) -> TableTransaction:
        finished, owner = self.finished, self.user
        settings = replace(finished.settings, is_private=True)
        tx = CreateTable(self.table_id, owner, settings, len(finished.seats)).build(now, rng)
        bots = [seat.user if seat.user and seat.user.bot_level else None for seat in finished.seats]
        seats = [Seat(bot, ready=bot is not None) for bot in bots]
        seats[guards.require_seated(finished, owner)] = Seat(owner)
        tx.note(seats=tuple(seats), admitted=finished.admitted, removed=finished.removed)
        return tx


class ProposeRematch(UserCommand, frozen=True):
    """The first proposal names the next table; everyone else follows it there."""

    rematch_id: str
    in_place_of: str | None

    def apply(self, tx: TableTransaction) -> None:
        guards.require_seated(tx.table, self.user)
        guards.require_status(tx.table, "finished")
        if tx.table.rematch_id == self.in_place_of:
            tx.update(rematch_id=self.rematch_id)

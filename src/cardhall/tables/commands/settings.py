"""The settings that can be changed once a table exists."""

from msgspec.structs import replace

from cardhall.common.refusals import Invalid
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.values import Json
from cardhall.tables.commands import guards
from cardhall.tables.commands.base import UserCommand
from cardhall.tables.dealing import checked_settings
from cardhall.tables.model import Seat
from cardhall.tables.transaction import TableTransaction


class SetClock(UserCommand, frozen=True):
    turn_seconds: int

    def apply(self, tx: TableTransaction) -> None:
        guards.require_in_charge(tx.table, self.user)
        _set(tx, turn_seconds=self.turn_seconds)


class SetHints(UserCommand, frozen=True):
    on: bool

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        _set(tx, hints=self.on)


class SetPrivacy(UserCommand, frozen=True):
    is_private: bool

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        if tx.table.settings.circle_id and not self.is_private:
            raise Invalid("invalid_request", "A circle's table cannot be listed.")
        _set(tx, is_private=self.is_private)


class SetExtraTime(UserCommand, frozen=True):
    """A longer clock for one slow player."""

    seat_index: int
    extra_seconds: int

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        guards.require_status(tx.table, "waiting", "playing")
        guards.require_person_at(tx.table, self.seat_index)
        tx.update_seat(self.seat_index, extra_seconds=self.extra_seconds)


class SetOwner(UserCommand, frozen=True):
    seat_index: int

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        tx.update(owner_id=guards.require_person_at(tx.table, self.seat_index).id)
        tx.note(owner_watches=False)


class SetRotation(UserCommand, frozen=True):
    on: bool

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        _set(tx, rotates=self.on)


class SetSpectatorTalk(UserCommand, frozen=True):
    on: bool

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        _set(tx, spectators_may_talk=self.on)


class SetCallUrl(UserCommand, frozen=True):
    call_url: str | None

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        _set(tx, call_url=self.call_url)


class SetRounds(UserCommand, frozen=True):
    rounds: int | None

    def apply(self, tx: TableTransaction) -> None:
        guards.require_owner(tx.table, self.user)
        if self.rounds is not None and self.rounds <= (played := tx.table.rounds_finished):
            raise Invalid("invalid_request", f"`rounds` must be more than the {played} played.")
        is_changed = self.rounds != tx.table.settings.rounds
        _set(tx, rounds=self.rounds)
        if is_changed and tx.table.status == "waiting":
            _ask_again_who_is_ready(tx)


class SetRules(UserCommand, frozen=True):
    """Without a `config`, the rules and their name stay, and only `seats` may change."""

    config: Json | None = None
    rules_name: str | None = None
    seats: int | None = None

    def apply(self, tx: TableTransaction) -> None:
        table = tx.table
        guards.require_owner(table, self.user)
        guards.require_status(table, "waiting")
        asked, count = table.settings, self.seats or len(table.seats)
        if self.config is not None:
            asked = replace(asked, config=self.config, rules_name=self.rules_name or "")
        checked = checked_settings(asked, count, tx.rng)
        tx.with_cards_of_deck(checked.config)  # Refuses a deck that has gone.
        if (checked, count) != (table.settings, len(table.seats)):
            tx.update(settings=checked, seats=_resized(table.seats, count))
            _ask_again_who_is_ready(tx)


def _resized(seats: tuple[Seat, ...], count: int) -> tuple[Seat, ...]:
    """A player whose seat goes moves to an empty one, or else to a bot's. People come first."""
    kept = [*seats[:count], *[Seat()] * (count - len(seats))]
    free = [index for index, seat in enumerate(kept) if not seat.person]
    free.sort(key=lambda index: (kept[index].user is not None, bool(kept[index].outside_bot)))
    for seat in (each for each in seats[count:] if each.person):
        if not free:
            raise InvalidConfig(f"More than {count} people are seated.")
        kept[free.pop(0)] = seat
    room = (index for index in free if not kept[index].outside_bot)
    for index, seat in zip(
        room, (each for each in seats[count:] if each.outside_bot), strict=False
    ):
        kept[index] = seat
    return tuple(kept)


def _ask_again_who_is_ready(tx: TableTransaction) -> None:
    """They agreed to the table as it was."""
    for index, seat in enumerate(tx.table.seats):
        if seat.person and seat.ready:
            tx.update_seat(index, ready=False)


def _set(tx: TableTransaction, **settings: object) -> None:
    guards.require_status(tx.table, "waiting", "playing")
    tx.update(settings=replace(tx.table.settings, **settings))

"""New tables: a first one, its rematch, and one for a lesson."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from cardhall.engine.errors import InvalidConfig
from cardhall.engine.registry import find_game, find_rule_book
from cardhall.engine.values import Json
from cardhall.tables import flow, guards, seating
from cardhall.tables.change import Change
from cardhall.tables.dealing import fixing_keys, prepare_round
from cardhall.tables.model import Seat, Settings, Table, User
from cardhall.tables.position import Position

CODE_DIGITS = 6
"""Digits are easy to read aloud, and to type, in every language."""


def new_table_id(rng: Random) -> str:
    return rng.randbytes(12).hex()  # Too long to guess: a private table's link is its key.


def open_table(
    owner: User, settings: Settings, seat_count: int | None, now: float, rng: Random
) -> Change:
    game = find_game(settings.game)
    seat_count = game.default_seats if seat_count is None else seat_count
    if seat_count > 1 and (fixed := fixing_keys(game, settings.config)):
        raise InvalidConfig(f"A table with several seats cannot be given a {fixed[0]}.")
    # A trial deal, so that a bad config is refused now and not when everyone has sat down.
    trial = prepare_round(game, settings.config, seat_count, rng)
    table = Table(
        id=new_table_id(rng),
        code=f"{rng.randrange(10**CODE_DIGITS):0{CODE_DIGITS}}",
        settings=replace(settings, rules_name=_rules_name(settings, trial)),
        owner_id=owner.id,
        seats=(Seat(owner), *[Seat()] * (seat_count - 1)),
        admitted=frozenset({owner.id} if settings.password_hash else ()),
        created_at=now,
        attended_at=now,
    )
    return Change(Position(game, table, None), now, rng, is_new=True)


def open_lesson(learner: User, settings: Settings, config: Json, now: float, rng: Random) -> Change:
    """Already started against bots, on a deal that the game itself chose."""
    change = open_table(learner, settings, None, now, rng)
    undealt = change.table.settings
    for index in range(1, len(change.table.seats)):
        seating.add_bot(change, learner, index, "normal")
    change.note(settings=replace(undealt, config=config))
    flow.start(change, learner)
    change.note(settings=undealt)  # Or a rematch would inherit a deal that everyone knows.
    return change


def propose_rematch(change: Change, user: User, table_id: str, in_place_of: str | None) -> None:
    """The first proposal names the next table; everyone else follows it there."""
    guards.require_seated(change.table, user)
    guards.require_status(change.table, "finished")
    if change.table.rematch_id == in_place_of:
        change.update(rematch_id=table_id)


def open_rematch(finished: Table, owner: User, now: float, rng: Random) -> Change:
    """The same settings, bots and seat. Unlisted, so that no stranger sits down first."""
    change = open_table(
        owner, replace(finished.settings, is_private=True), len(finished.seats), now, rng
    )
    own = finished.seat_of(owner.id)
    bots = [seat.user if seat.user and seat.user.is_bot else None for seat in finished.seats]
    seats = [Seat(bot, ready=bot is not None) for bot in bots]
    assert own is not None
    seats[own] = replace(seats[own], user=owner)
    change.note(id=finished.rematch_id, seats=tuple(seats), admitted=finished.admitted)
    return change


def _rules_name(settings: Settings, trial: Json) -> str:
    """The owner's own, or the rule set's. That gets a + unless the rules are just that set's."""
    name, book = settings.rules_name or trial.get("rules", "default"), find_rule_book(settings.game)
    with suppress(InvalidConfig):
        if book and book.rules_of({"rules": name}) != book.rules_of(settings.config):
            return f"{name}+"
    return str(name)

"""How a table goes from its start, round by round, to its end."""

from msgspec import Struct
from msgspec.structs import replace

from cardhall.engine.events import Action
from cardhall.tables import guards
from cardhall.tables.change import Change
from cardhall.tables.model import User
from cardhall.tables.refusals import Conflict

MISSED_TURNS_BEFORE_AUTOPLAY = 2


class ActionRequest(Struct, frozen=True):
    step: int
    request_id: str
    action: Action


def start(change: Change, user: User) -> None:
    table = change.table
    guards.require_owner(table, user)
    guards.require_status(table, "waiting")
    if empty := [index for index, seat in enumerate(table.seats) if seat.user is None]:
        raise Conflict("seats_empty", f"These seats are still empty: {empty}.")
    ready(change, user)
    if unready := [index for index, seat in enumerate(change.table.seats) if not seat.ready]:
        raise Conflict("not_ready", f"These seats are not ready: {unready}.")
    change.deal()


def ready(change: Change, user: User, is_ready: bool = True) -> None:
    """Ready to start, or for the next round. At any other time there is nothing to wait for."""
    index = guards.require_seated(change.table, user)
    awaited = change.table.status == "waiting" or _is_between_rounds(change)
    if awaited and change.table.seats[index].ready != is_ready:
        change.update_seat(index, ready=is_ready)
    deal_if_all_ready(change)


def deal_if_all_ready(change: Change) -> None:
    """Nobody waits for a seat on autoplay, but someone must have asked for the next round."""
    seats = [seat for seat in change.table.seats if seat.person]
    agreed = any(s.ready for s in seats) and all(s.ready or s.autoplay for s in seats)
    if agreed and _is_between_rounds(change) and not change.table.paused:
        change.deal()


def act(change: Change, user: User, request: ActionRequest) -> None:
    position, table = change.position, change.table
    index = guards.require_seated(table, user)
    if request.step != table.step:
        raise Conflict("stale_step", f"The table is at step {table.step}, not {request.step}.")
    guards.require_status(table, "playing")
    if table.paused:
        raise Conflict("paused", "The table is paused.")
    change.play(request.action.by(index), request.request_id)
    if not position.game.answers_in_secret(position.state):
        _set_autoplay(change, index, False)


def run_out_clock(change: Change) -> None:
    """Each person who has kept the table waiting takes the default action."""
    position = change.position
    if position.round_is_over:
        change.deal()
        return
    for index in position.waiting_for:
        seat = position.table.seats[index]
        if seat.bot_level or change.table.step != position.table.step:
            continue
        _default_whole_turn(change, index)
        # A miss in a claim window is not counted: autoplay would show who had the claim.
        if not position.game.answers_in_secret(position.state):
            missed = seat.missed_turns + 1
            autoplay = missed >= MISSED_TURNS_BEFORE_AUTOPLAY
            change.update_seat(index, missed_turns=missed, autoplay=autoplay)


def autoplay(change: Change, user: User, on: bool) -> None:
    """托管: have a bot play one's seat, or take it back."""
    index = guards.require_seated(change.table, user)
    guards.require_status(change.table, "playing")
    _set_autoplay(change, index, on)
    deal_if_all_ready(change)


def set_clock(change: Change, user: User, turn_seconds: int) -> None:
    guards.require_in_charge(change.table, user)
    guards.require_status(change.table, "waiting", "playing")
    change.update(settings=replace(change.table.settings, turn_seconds=turn_seconds))


def set_hints(change: Change, user: User, on: bool) -> None:
    guards.require_owner(change.table, user)
    guards.require_status(change.table, "waiting", "playing")
    change.update(settings=replace(change.table.settings, hints=on))


def pause(change: Change, user: User) -> None:
    guards.require_owner(change.table, user)
    guards.require_status(change.table, "playing")
    if not change.table.paused:
        change.update(paused=True, stopwatch=change.table.stopwatch.stopped(change.now))


def resume(change: Change, user: User) -> None:
    guards.require_in_charge(change.table, user)
    guards.require_status(change.table, "playing")
    if change.table.paused:
        change.update(paused=False)
        if not change.position.round_is_over:
            change.note(stopwatch=change.table.stopwatch.resumed(change.now))
        deal_if_all_ready(change)


def restart(change: Change, user: User) -> None:
    """A lone player gives the round up for a fresh deal, even after the table's last round."""
    guards.require_seated(change.table, user)
    if len(change.table.seats) > 1:
        raise Conflict("several_seats", "Only a table with one seat can be restarted.")
    change.note(paused=False)
    change.deal()


def end(change: Change, user: User) -> None:
    guards.require_owner(change.table, user)
    change.finish()


def _default_whole_turn(change: Change, index: int) -> None:
    """A turn of several actions, such as two flips, is missed once. A lone turn has no end."""
    game = change.position.game
    while True:
        logged, before = len(change.entries), change.position.state
        change.play(game.default_action(before, index).by(index))
        unbroken = len(change.entries) == logged + 1 and index in change.position.waiting_for
        secret = any(map(game.answers_in_secret, (before, change.position.state)))
        if not unbroken or secret or len(change.table.seats) == 1:
            return


def _is_between_rounds(change: Change) -> bool:
    return change.table.status == "playing" and change.position.round_is_over


def _set_autoplay(change: Change, index: int, on: bool) -> None:
    seat = change.table.seats[index]
    if seat.autoplay != on or seat.missed_turns:
        change.update_seat(index, autoplay=on, missed_turns=0)

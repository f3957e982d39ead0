"""What a table is waiting for besides people, worked out from its state alone."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from cardhall.engine.events import Timer
from cardhall.engine.game import Thinking
from cardhall.tables.model import Pace, Table
from cardhall.tables.state import TableState

THINKING_SECONDS: dict[Pace, dict[Thinking, tuple[float, float]]] = {
    "natural": {"long": (2, 2.3), "short": (0.5, 0.8), "minimal": (0.15, 0.3)},
    "brisk": {"long": (0.6, 1), "short": (0.3, 0.5), "minimal": (0.1, 0.2)},
    "instant": {"long": (0, 0), "short": (0, 0), "minimal": (0, 0)},
}
"""Each is a range, which also drowns the milliseconds that a bot really takes."""
SKIPPED_SECONDS = 0.1
"""What is left of a wait that is skipped, so that the moves are still seen to come in order."""
UNATTENDED_SECONDS = 30 * 60
"""With no request for this long, no more is dealt; with nobody connected either, nothing moves."""
STOPWATCH_SAVE_SECONDS = 5
"""A crash costs a running stopwatch at most this much of its reading."""
BOT_ABSENCE_SECONDS = 20
"""An outside bot has this long to connect again before the server's bot stands in for it."""
NEWCOMER_DEAL_SECONDS = 3
MOST_EVENTS = 10_000
"""Far beyond any real round. It stops bots at a game that they cannot finish."""


class GameTimer(Struct, frozen=True):
    round_number: int
    timer: Timer
    is_skipped: bool


class BotTurn(Struct, frozen=True):
    step: int
    seat: int
    seconds: tuple[float, float]
    """The least and the most that it thinks."""
    is_skipped: bool


class BotAbsence(Struct, frozen=True):
    seat: int


class TurnClock(Struct, frozen=True):
    step: int
    seconds: int


class StopwatchSave(Struct, frozen=True):
    running_since: float


Due = GameTimer | BotTurn | BotAbsence | TurnClock | StopwatchSave


def what_is_due(state: TableState, now: float) -> list[Due]:
    """A timer keeps its deadline for as long as it stays in this list."""
    table = state.table
    unattended = now - table.attended_at > UNATTENDED_SECONDS
    deserted = unattended and not any(seat.connected for seat in table.seats)
    if table.status != "playing" or table.paused or deserted:
        return []
    if state.round and len(state.round.events) >= MOST_EVENTS:
        return []
    skips = any(seat.skips_waits for seat in table.seats) and table.is_one_person_with_bots
    due: list[Due] = [
        BotTurn(table.step, seat, _thinking_seconds(state), skips)
        for seat in state.waiting_for
        if table.seats[seat].bot_level
    ]
    due += [_game_timer(timer, table, skips=skips) for timer in state.timers]
    due += [
        BotAbsence(index)
        for index, seat in enumerate(table.seats)
        if not (seat.connected or seat.autoplay) and seat.outside_bot
    ]
    running_since = table.stopwatch.running_since
    if running_since is not None and stopwatch_is_watched(table) and not unattended:
        due.append(StopwatchSave(running_since))
    is_over = state.round_is_over
    is_left = is_over and (unattended or not table.people or _everyone_has_disconnected(table))
    # It runs at every step, whoever is asked, or it would show who has a claim.
    if (seconds := state.clock_seconds) and not is_left:
        due.append(TurnClock(table.step, seconds))
    elif is_over and _only_newcomers_want_a_deal(table):
        due.append(TurnClock(table.step, NEWCOMER_DEAL_SECONDS))
    return due


def stopwatch_is_watched(table: Table) -> bool:
    """Such a table stays in memory, and saves its stopwatch, for as long as it is served."""
    return bool(table.stopwatch.limits) or any(seat.connected for seat in table.seats)


def delay(
    what: Due,
    state: TableState,
    now: float,
    rng: Random,
    seconds_left: Callable[[Due], float | None],
) -> float:
    """`seconds_left` tells of a timer that is already set."""
    table = state.table
    match what:
        case GameTimer(timer=timer):
            began = table.stopwatch.limits.get(timer.name)
            used = 0.0 if began is None else table.stopwatch.reading(now) - began
            return max(0.0, _length(what, table) - used)
        case TurnClock(seconds=seconds):
            return seconds
        case BotAbsence():
            return BOT_ABSENCE_SECONDS
        case StopwatchSave():
            return STOPWATCH_SAVE_SECONDS
        case BotTurn(is_skipped=skips):
            pauses = [_game_timer(t, table, skips=skips) for t in state.timers if t.kind == "pause"]
            if not pauses:
                return SKIPPED_SECONDS if skips else rng.uniform(*what.seconds)
            # Well inside what is left of a pause, even for a bot that has only just taken the
            # seat, so that the pause's length never shows that the seat was asked.
            left = ((seconds_left(pause), _length(pause, table)) for pause in pauses)
            return min(whole if rest is None else rest for rest, whole in left) / 2


def is_rushed(what: Due, table: Table) -> bool:
    """Whether it comes faster than people play, and so must be kept to a rate."""
    if isinstance(what, BotTurn):
        return what.is_skipped or table.settings.pace == "instant"
    return isinstance(what, GameTimer) and what.is_skipped


def _thinking_seconds(state: TableState) -> tuple[float, float]:
    thinking = state.capabilities.bot_thinking(state.view(None))
    return THINKING_SECONDS[state.table.settings.pace][thinking]


def _game_timer(timer: Timer, table: Table, *, skips: bool) -> GameTimer:
    """A pause that shows a position, such as a mismatch in Memory, is the player's own time."""
    is_skipped = skips and timer.kind == "pause" and not timer.shows_position
    return GameTimer(table.round_number, timer, is_skipped)


def _only_newcomers_want_a_deal(table: Table) -> bool:
    """The bot that had the owner's seat has gone, so nobody who is seated would ask for one."""
    is_granted = any(request.seat_index is not None for request in table.bot_requests)
    return table.owner_watches and not table.awaited_seats and (is_granted or bool(table.queue))


def _everyone_has_disconnected(table: Table) -> bool:
    """Then no more is dealt, or a family would come back to a game that bots had finished."""
    seats = [seat for seat in table.seats if seat.user and not seat.user.is_bot]
    if any(seat.connected for seat in seats):
        return False
    return any(seat.seen_at > table.attended_at for seat in seats)


def _length(what: GameTimer, table: Table) -> float:
    timer = what.timer
    if what.is_skipped:
        return min(timer.seconds, SKIPPED_SECONDS)
    if table.is_multiplayer and timer.multiplayer_seconds is not None:
        return timer.multiplayer_seconds
    return timer.seconds

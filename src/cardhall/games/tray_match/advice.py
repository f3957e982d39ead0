"""Hints, which say what the solver found: a win, that there is none, or nothing in time."""

from collections.abc import Iterator

from cardhall.engine.events import Action
from cardhall.engine.game import Advice
from cardhall.games.tray_match import bots
from cardhall.games.tray_match.reducer import (
    GIVE_UP,
    MOVE_OUT,
    SHUFFLE,
    UNDO,
    move_out,
    tray_is_full,
    undo,
    usable_power_ups,
)
from cardhall.games.tray_match.state import State
from cardhall.games.tray_match.view import pick_action, view_of

BUDGET = 400_000
"""Steps of search for the position itself. As many again are shared by the ways out of it."""
MOST_UNDOS_TRIED = 5


def advise(state: State) -> Advice:
    solution = state.puzzle().solve(BUDGET)
    if solution.verdict == "win":
        return Advice(pick_action(solution.picks[0]), "win", {"saves": True})
    if rescue := _saving_power_up(state):
        return Advice(rescue, solution.verdict, {"saves": True})
    if solution.verdict == "unknown" and not tray_is_full(state):
        return Advice(bots.decide(view_of(state, 0), "hard", min), "unknown", {"saves": False})
    fallback = max(usable_power_ups(state), key=lambda a: a == MOVE_OUT, default=GIVE_UP)
    return Advice(fallback, solution.verdict, {"saves": False})


def _saving_power_up(state: State) -> Action | None:
    """A power-up from which a win is proved. A shuffle always has one, so it is kept for last."""
    ways = list(_after_power_ups(state))
    for first, after in ways:
        if after.puzzle().solve(BUDGET // len(ways)).verdict == "win":
            return first
    for first, after in [(SHUFFLE, state), *ways]:
        if SHUFFLE in usable_power_ups(after):
            return first
    return None


def _after_power_ups(state: State) -> Iterator[tuple[Action, State]]:
    """Where undos and a move-out lead, each with its first action."""
    earlier = state
    for _ in range(min(MOST_UNDOS_TRIED, len(state.picks), state.power_ups.undo)):
        earlier = undo(earlier)
        yield UNDO, earlier
    if MOVE_OUT in usable_power_ups(state):
        yield MOVE_OUT, move_out(state)

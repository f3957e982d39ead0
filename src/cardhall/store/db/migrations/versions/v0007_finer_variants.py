"""Best results, filed anew under variants that name all that makes a round harder or quicker.

The variants are spelled out here, since the games' own code may change after this revision.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_FIXING_KEYS = {"memory_match": {"seed", "layout"}, "tray_match": {"seed", "deal"}}
_TILE_COUNTS = {"easy": 36, "medium": 90, "hard": 162, "expert": 240}

_BESTS = sa.table(
    "best_results",
    *map(sa.column, ("user_id", "game", "variant", "cost")),
    sa.column("seconds", sa.Double),
)
# The first action of a round tells who played it.
_FINISHED_ROUNDS = sa.text(
    """
    SELECT first.player_id, rules.game, tables.pace, tables.assisted, tables.current_round,
           states.round_number, states.elapsed_seconds, CAST(rules.config_json AS TEXT) AS config,
           CAST(states.state AS TEXT) AS state, CAST(states.result AS TEXT) AS result
    FROM game_rules rules
    JOIN tables ON tables.rules_id = rules.id
    JOIN game_states states ON states.table_id = tables.id
    JOIN game_actions first ON first.table_id = tables.id
         AND first.sequence_number = states.first_sequence_number + 1
    WHERE rules.game IN ('memory_match', 'tray_match') AND states.result IS NOT NULL
    """
).columns(assisted=sa.Boolean)

Key = tuple[str, str, str]
"""A user, a game and a variant."""
Figures = tuple[int, float]
"""A cost and the seconds. Less is better."""


class _Win(NamedTuple):
    old: Key
    new: Key
    figures: Figures
    is_known_unaided: bool
    """A table remembers a hint only for its latest round."""


def upgrade() -> None:
    connection = op.get_bind()
    held: dict[Key, Figures] = {
        (row.user_id, row.game, row.variant): (row.cost, row.seconds)
        for row in connection.execute(sa.select(_BESTS))
    }
    filed, moved = dict[Key, Figures](), set[Key]()
    for old, new, figures, is_known_unaided in _wins(connection):
        if figures == held.get(old):
            moved.add(old)
        elif not (old in held and is_known_unaided and figures > held[old]):
            continue
        filed[new] = min(figures, filed.get(new, figures))
    for key in held.keys() - moved:  # With no round to tell better, it stays where it is.
        filed[key] = min(held[key], filed.get(key, held[key]))
    connection.execute(_BESTS.delete())
    if filed:
        rows = [(*key, *figures) for key, figures in filed.items()]
        names = _BESTS.columns.keys()
        connection.execute(_BESTS.insert(), [dict(zip(names, row, strict=True)) for row in rows])


def _wins(connection: sa.Connection) -> Iterator[_Win]:
    """Those of solo players on fair deals, unless they are known to have had help."""
    for row in connection.execute(_FINISHED_ROUNDS.execution_options(yield_per=100)):
        # One damaged row must not stop the upgrade.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            if win := _win_in(row):
                yield win


def _win_in(row: sa.Row[Any]) -> _Win | None:
    config, state, result = map(json.loads, (row.config, row.state, row.result))
    is_latest = row.round_number == row.current_round
    if _FIXING_KEYS[row.game] & config.keys() or (is_latest and row.assisted):
        return None
    if not result["won"] or len(result.get("scores", [0])) != 1:
        return None
    old, new, cost = (
        _memory(state, config, row.pace) if row.game == "memory_match" else _tray(state)
    )
    whose = row.player_id, row.game
    return _Win((*whose, old), (*whose, new), (cost, float(row.elapsed_seconds or 0)), is_latest)


def _memory(state: dict[str, Any], config: dict[str, Any], pace: str) -> tuple[str, str, int]:
    board = state["board"]
    wide, high = sorted((board["grid_cols"], board["grid_rows"]), reverse=True)
    old = new = f"{wide}x{high}, groups of {board['max_face_up_count']}"
    if limit := board["time_limit_seconds"]:
        old, new = f"{old}, timed", f"{new}, timed {limit:g} s"
    if board["theme"] is None:
        old += ", own deck"
    theme = None if config.get("faces") else board["theme"]
    if theme != "emoji":
        new += f", {theme or 'own deck'}"
    delay = 0 if pace == "instant" else board["flip_back_delay_ms"]
    if delay != (900 if theme == "fruit" else 1000):
        new += f", {delay} ms"
    return old, new, int(state["moves_count"])


def _tray(state: dict[str, Any]) -> tuple[str, str, int]:
    level = state["level"]
    old = level["difficulty"] + (", color_shape" if level["mode"] == "color_shape" else "")
    usual = {"tile_count": _TILE_COUNTS[level["difficulty"]], "capacity": 7, "match_count": 3}
    old += "".join(f", {name} {level[name]}" for name in usual if level[name] != usual[name])
    given, uses = level["power_ups"], {"undo": 3, "shuffle": 1, "move_out": 1}
    new = old + "".join(f", {name} {given[name]}" for name in uses if given[name] != uses[name])
    return old, new, sum(given.values()) - sum(state["power_ups"].values())

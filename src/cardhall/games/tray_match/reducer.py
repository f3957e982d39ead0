"""How a level starts, what may be done, and what each action does."""

from collections import Counter

from msgspec import UNSET, Struct
from msgspec.structs import replace

from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action, Event
from cardhall.engine.rng import make_rng
from cardhall.engine.values import parse
from cardhall.games.tray_match.config import Config, Deal, PowerUps
from cardhall.games.tray_match.layouts import WIDTH
from cardhall.games.tray_match.level_generator import face_order, picking_order, slots_needed
from cardhall.games.tray_match.matching import (
    check_match,
    insert_to_tray,
    is_tray_full,
    remove_from_tray,
)
from cardhall.games.tray_match.state import Level, Pick, State, Tiles
from cardhall.games.tray_match.tiles import SIZE, Place, Tile, is_free, overlap

UNDO, SHUFFLE, MOVE_OUT, GIVE_UP = map(Action, ("undo", "shuffle", "move_out", "give_up"))
SHELF_XS = (4, 6, 8)
"""Where moved-out tiles go: between the blind stacks."""


class Shuffled(Struct, frozen=True, forbid_unknown_fields=True):
    """The outcome of a shuffle: the ids on the board in an order that wins, and their faces."""

    line: tuple[int, ...]
    faces: tuple[str, ...]


def start(config: Config, deal: Deal) -> State:
    tiles = deal.numbered()
    last_row = max(tile.y for tile in tiles)
    shelf = [Place(x=x, y=last_row, layer=0) for x in SHELF_XS]
    row_is_taken = any(overlap(tile, slot) for tile in tiles for slot in shelf)
    level = Level(
        difficulty=config.difficulty,
        mode=config.mode,
        tile_count=len(tiles),
        capacity=config.capacity,
        match_count=config.match_count,
        power_ups=config.power_ups,
        width=max(WIDTH, max(tile.x for tile in tiles) + SIZE),
        height=last_row + SIZE + row_is_taken * (SIZE + 1),
        shuffle_seed=deal.shuffle_seed,
    )
    return State(level=level, tiles=tiles, power_ups=config.power_ups, line=deal.winning_line)


def tray_is_full(state: State) -> bool:
    return is_tray_full(state.tray, state.level.capacity, state.level.match_count)


def usable_power_ups(state: State) -> list[Action]:
    left, level = state.power_ups, state.level
    # Any order of faces can be laid on any board, so only the tray can rule a shuffle out.
    needed = slots_needed(Counter(tile.face for tile in state.tray), level.match_count)
    usable = (
        (UNDO, left.undo and state.picks),
        (SHUFFLE, left.shuffle and needed <= level.capacity),
        (MOVE_OUT, left.move_out and len(state.tray) >= len(SHELF_XS)),
    )
    return [action for action, can in usable if can]


def is_over(state: State) -> bool:
    stuck = tray_is_full(state) and not usable_power_ups(state)
    return state.gave_up or not state.tiles or stuck


def dispatch(state: State, event: Event) -> State:
    asked = Action(event.action_type, event.action_data)
    if event.outcome is not UNSET and asked != SHUFFLE:
        raise IllegalAction("Only a shuffle has an outcome.")
    if asked.action_type == "pick" and asked.action_data.keys() == {"tile_id"}:
        return pick(state, _pickable(state, asked.action_data["tile_id"]))
    if asked == GIVE_UP:
        return replace(state, gave_up=True)
    if asked not in usable_power_ups(state):
        raise IllegalAction(_why_not(state, asked))
    if asked == SHUFFLE:
        if event.outcome is UNSET:
            raise IllegalAction("The shuffle lacks its outcome.")
        return shuffle(state, parse(event.outcome, Shuffled, IllegalAction, "outcome"))
    return undo(state) if asked == UNDO else move_out(state)


def pick(state: State, tile: Tile) -> State:
    tray = insert_to_tray(tile, state.tray, group_key="face").new_tray
    if matched := check_match(tray, state.level.match_count, group_key="face"):
        tray = remove_from_tray(tray, [each.id for each in matched])
    picks = (*state.picks, Pick(tile, state.tray))
    return replace(
        state,
        tiles=tuple(other for other in state.tiles if other is not tile),
        tray=tuple(tray),
        picks=picks[len(picks) > state.power_ups.undo :],
    )


def undo(state: State) -> State:
    *earlier, last = state.picks
    return replace(
        state,
        tiles=_by_id(*state.tiles, last.tile),
        tray=last.tray_before,
        picks=tuple(earlier),
        power_ups=_spent(state, UNDO),
    )


def move_out(state: State) -> State:
    """The first three tiles of the tray go to the shelf, on top of any that lie there."""
    y, moved = state.level.height - SIZE, []
    for x, tile in zip(SHELF_XS, state.tray, strict=False):
        below = (other.layer for other in state.tiles if (other.x, other.y) == (x, y))
        moved.append(replace(tile, x=x, y=y, layer=max(below, default=-1) + 1, blind=False))
    return replace(
        state,
        tiles=_by_id(*state.tiles, *moved),
        tray=state.tray[len(moved) :],
        picks=(),
        power_ups=_spent(state, MOVE_OUT),
    )


def draw_shuffle(state: State) -> Shuffled:
    level = state.level
    rng = make_rng(f"{level.shuffle_seed} {state.power_ups.shuffle}")
    on_board, in_tray = ([tile.face for tile in tiles] for tiles in (state.tiles, state.tray))
    # It is there to help, so its line leaves a slot spare where it can.
    faces = face_order(on_board, in_tray, level.match_count, level.capacity - 1, rng)
    return Shuffled(tuple(tile.id for tile in picking_order(state.tiles, rng)), tuple(faces))


def shuffle(state: State, outcome: Shuffled) -> State:
    same_ids = sorted(outcome.line) == [tile.id for tile in state.tiles]
    if not same_ids or sorted(outcome.faces) != sorted(tile.face for tile in state.tiles):
        raise IllegalAction("The shuffle's outcome does not have the tiles that are on the board.")
    face_of = dict(zip(outcome.line, outcome.faces, strict=True))
    after = replace(
        state,
        tiles=tuple(replace(tile, face=face_of[tile.id]) for tile in state.tiles),
        line=(*(n for n in state.line if n not in face_of), *outcome.line),
        picks=(),
        power_ups=_spent(state, SHUFFLE),
    )
    if not after.puzzle().wins_in_order():
        raise IllegalAction("The shuffle's line does not win.")
    return after


def _pickable(state: State, tile_id: object) -> Tile:
    tile = next((tile for tile in state.tiles if tile.id == tile_id), None)
    if tile is None or type(tile_id) is not int:
        raise IllegalAction(f"There is no tile {tile_id!r:.40} on the board.")
    if tray_is_full(state):
        raise IllegalAction("The tray is full.")
    if not is_free(tile, state.tiles):
        raise IllegalAction(f"Tile {tile_id} is covered.")
    return tile


def _why_not(state: State, asked: Action) -> str:
    if asked not in (UNDO, SHUFFLE, MOVE_OUT):
        return (
            "The actions are pick {tile_id}, and with no data undo, shuffle, move_out and give_up;"
            f" not {asked.action_type!r:.40} with {asked.action_data!r:.40}."
        )
    if not getattr(state.power_ups, asked.action_type):
        return f"No {asked.action_type} is left."
    return {
        "undo": "There is no pick to take back.",
        "shuffle": "With this tray, no shuffle could be won.",
        "move_out": f"The tray has fewer than {len(SHELF_XS)} tiles.",
    }[asked.action_type]


def _spent(state: State, power_up: Action) -> PowerUps:
    name = power_up.action_type
    return replace(state.power_ups, **{name: getattr(state.power_ups, name) - 1})


def _by_id(*tiles: Tile) -> Tiles:
    return tuple(sorted(tiles, key=lambda tile: tile.id))

"""What anyone may know. A wholly hidden tile shows only its place."""

from msgspec import Struct

from cardhall.engine.events import Action
from cardhall.games.tray_match.config import Difficulty, Mode, PowerUps
from cardhall.games.tray_match.reducer import GIVE_UP, is_over, tray_is_full, usable_power_ups
from cardhall.games.tray_match.state import State
from cardhall.games.tray_match.tiles import is_hidden, with_covers


class BoardTile(Struct, frozen=True):
    id: int
    x: int
    y: int
    layer: int
    free: bool
    face: str | None
    blind: bool


class TrayTile(Struct, frozen=True):
    id: int
    face: str


class TrayResult(Struct, frozen=True):
    won: bool


class TrayView(Struct, frozen=True, kw_only=True):
    seat: int | None
    difficulty: Difficulty
    mode: Mode
    width: int
    height: int
    tile_count: int
    tiles: list[BoardTile]
    tray: list[TrayTile]
    capacity: int
    match_count: int
    power_ups: PowerUps
    power_ups_used: int
    legal_actions: list[Action]
    result: TrayResult | None


def pick_action(tile_id: int) -> Action:
    return Action("pick", {"tile_id": tile_id})


def result_of(state: State) -> TrayResult | None:
    return TrayResult(won=not state.tiles) if is_over(state) else None


def power_ups_used(state: State) -> int:
    return state.level.power_ups.total - state.power_ups.total


def view_of(state: State, seat: int | None) -> TrayView:
    level, result = state.level, result_of(state)
    tiles = [
        BoardTile(
            t.id, t.x, t.y, t.layer, not covers, None if is_hidden(covers) else t.face, t.blind
        )
        for t, covers in with_covers(state.tiles)
    ]
    tiles.sort(key=lambda tile: tile.id)
    legal: list[Action] = []
    if seat is not None and result is None:
        picks = [] if tray_is_full(state) else [pick_action(t.id) for t in tiles if t.free]
        legal = [*picks, *usable_power_ups(state), GIVE_UP]
    return TrayView(
        seat=seat,
        difficulty=level.difficulty,
        mode=level.mode,
        width=level.width,
        height=level.height,
        tile_count=level.tile_count,
        tiles=tiles,
        tray=[TrayTile(tile.id, tile.face) for tile in state.tray],
        capacity=level.capacity,
        match_count=level.match_count,
        power_ups=state.power_ups,
        power_ups_used=power_ups_used(state),
        legal_actions=legal,
        result=result,
    )

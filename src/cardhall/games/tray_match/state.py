"""A position of a level, hidden faces and all."""

from typing import Annotated

from msgspec import Meta, Struct

from cardhall.games.tray_match.config import Difficulty, Mode, PowerUps, board_fault
from cardhall.games.tray_match.solver import Puzzle
from cardhall.games.tray_match.tiles import Tile

Tiles = tuple[Tile, ...]


class Level(Struct, frozen=True, kw_only=True):
    """What never changes in a round."""

    difficulty: Difficulty
    mode: Mode
    tile_count: int
    capacity: int
    match_count: Annotated[int, Meta(ge=2)]
    power_ups: PowerUps
    width: int
    height: int
    """Tiles that are moved out go to the last row."""
    shuffle_seed: str


class Pick(Struct, frozen=True):
    tile: Tile
    tray_before: Tiles


class State(Struct, frozen=True, kw_only=True):
    """An immutable position of a round, with everything that is hidden.

    Read it through `get_state`.
    """

    level: Level
    tiles: Tiles
    """Those on the board, by id."""
    tray: Tiles = ()
    power_ups: PowerUps
    """Those that are left."""
    line: tuple[int, ...]
    """Every id, in an order that won after the deal or the last shuffle."""
    picks: tuple[Pick, ...] = ()
    """Those that can be undone, the latest last."""
    gave_up: bool = False

    def puzzle(self) -> Puzzle:
        by_id = {tile.id: tile for tile in self.tiles}
        in_line = [by_id[n] for n in self.line if n in by_id]
        return Puzzle(in_line, self.level.capacity, self.level.match_count)

    def fault(self) -> str | None:
        """Why no round can be at this position, for a state that came from outside."""
        ids = [tile.id for tile in self.tiles + self.tray]
        if sorted(self.line) != list(range(len(self.line))) or set(ids) - set(self.line):
            return "its line does not have each tile once"
        if len(set(ids)) < len(ids):
            return "a tile is in two places"
        if not self.level.match_count <= self.level.capacity >= len(self.tray):
            return "its tray is too small"
        return board_fault(self.tiles, self.tray, self.level.match_count)

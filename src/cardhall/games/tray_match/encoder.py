"""Tray match as numbers, for learning programs."""

from cardhall.engine.values import Json
from cardhall.games.tray_match.reducer import GIVE_UP, MOVE_OUT, SHUFFLE, UNDO
from cardhall.games.tray_match.tiles import MOST_TILES, SIZE
from cardhall.games.tray_match.view import pick_action

PER_TILE = 6


class TrayEncoder:
    highest = SIZE * MOST_TILES

    def __init__(self, view: Json) -> None:
        self.actions = [
            *map(pick_action, range(view["tile_count"])),
            UNDO,
            SHUFFLE,
            MOVE_OUT,
            GIVE_UP,
        ]
        self._faces: dict[str | None, int] = {None: 0}

    def encode(self, view: Json) -> list[int]:
        tiles = [[0] * PER_TILE] * view["tile_count"]
        for tile in view["tiles"]:
            place = tile["x"], tile["y"], tile["layer"]
            tiles[tile["id"]] = [1, *place, tile["free"], self._number(tile["face"])]
        tray = [self._number(tile["face"]) for tile in view["tray"]]
        tray += [0] * (view["capacity"] - len(tray))
        return [*(number for tile in tiles for number in tile), *tray, *view["power_ups"].values()]

    def reward(self, view: Json) -> int:
        return int(view["result"]["won"])

    def _number(self, face: str | None) -> int:
        return self._faces.setdefault(face, len(self._faces))

"""A level's config: its difficulty, its tray, its power-ups and its deal."""

from collections import Counter
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from cardhall.engine.errors import InvalidConfig
from cardhall.engine.rng import sampled, token
from cardhall.engine.values import Json, parse
from cardhall.games.tray_match.layouts import lay_out
from cardhall.games.tray_match.level_generator import face_order, picking_order
from cardhall.games.tray_match.matching import check_sizes
from cardhall.games.tray_match.solver import Puzzle
from cardhall.games.tray_match.tiles import MOST_TILES, Face, Place, Tile

Difficulty = Literal["easy", "medium", "hard", "expert"]
Mode = Literal["pictures", "color_shape"]

MOST_CAPACITY = 12
FACES: dict[Mode, tuple[str, ...]] = {
    "pictures": (
        "plum", "orchid", "bamboo", "chrysanthemum", "lotus", "peach", "lantern", "teapot", "fan",
        "koi", "coin", "gourd", "moon", "sun", "cloud", "mountain", "wave", "butterfly", "kite",
        "umbrella",
    ),
    "color_shape": tuple(
        f"{color}-{shape}"
        for color in ("red", "blue", "green", "gold")
        for shape in ("circle", "square", "triangle", "diamond", "star")
    ),
}  # fmt: skip


class Grade(Struct, frozen=True):
    tile_count: int
    kinds: int
    spare_slots: int
    """How much of the tray the winning line never uses."""


GRADES: dict[Difficulty, Grade] = {
    "easy": Grade(36, kinds=4, spare_slots=2),
    "medium": Grade(90, kinds=8, spare_slots=1),
    "hard": Grade(162, kinds=11, spare_slots=1),
    "expert": Grade(240, kinds=16, spare_slots=0),
}

Uses = Annotated[int, Meta(ge=0, le=99)]


class PowerUps(Struct, frozen=True, forbid_unknown_fields=True):
    undo: Uses = 3
    shuffle: Uses = 1
    move_out: Uses = 1

    @property
    def total(self) -> int:
        return self.undo + self.shuffle + self.move_out


class DealtTile(Place, frozen=True, kw_only=True, forbid_unknown_fields=True):
    face: Face


class Deal(Struct, frozen=True, forbid_unknown_fields=True):
    tiles: tuple[DealtTile, ...]
    """A tile's id is its place in this list."""
    line: tuple[int, ...] | None = None
    """The ids in an order that wins. By default, the order of `tiles`."""
    shuffle_seed: Annotated[str, Meta(max_length=64)] = ""

    def numbered(self) -> tuple[Tile, ...]:
        return tuple(Tile(id=n, **asdict(tile)) for n, tile in enumerate(self.tiles))

    @property
    def winning_line(self) -> tuple[int, ...]:
        return tuple(range(len(self.tiles))) if self.line is None else self.line


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    difficulty: Difficulty = "medium"
    mode: Mode = "pictures"
    tile_count: int | None = None
    capacity: int = 7
    match_count: int = 3
    power_ups: PowerUps = PowerUps()
    deal: Deal | None = None


def read_config(given: Json) -> Config:
    config = parse(given, Config, InvalidConfig, "config")
    try:
        check_sizes(config.match_count, config.capacity)
    except ValueError as error:
        raise InvalidConfig(str(error)) from None
    if config.capacity > MOST_CAPACITY:
        raise InvalidConfig(f"capacity is at most {MOST_CAPACITY}, not {config.capacity}.")
    if config.tile_count is not None:
        _check_count(config.tile_count, config.match_count)
    if config.deal:
        _check_deal(config.deal, config)
    return config


def completed(config: Config, rng: Random) -> Config:
    """With every default filled in, and a deal."""
    deal = config.deal or _deal(config, rng)
    return replace(config, tile_count=len(deal.tiles), deal=replace(deal, line=deal.winning_line))


def _deal(config: Config, rng: Random) -> Deal:
    grade, size = GRADES[config.difficulty], config.match_count
    matches = (config.tile_count or grade.tile_count) // size
    kinds = _kinds(config.mode, grade.kinds, rng)
    faces = [kinds[n % len(kinds)] for n in range(matches)] * size
    places = lay_out(len(faces), rng)
    order = picking_order(places, rng)
    slots = config.capacity - grade.spare_slots
    face_at = dict(zip(order, face_order(faces, (), size, slots, rng), strict=True))
    ids = {place: n for n, place in enumerate(places)}
    return Deal(
        tiles=tuple(DealtTile(face=face_at[place], **asdict(place)) for place in places),
        line=tuple(ids[place] for place in order),
        shuffle_seed=token(rng),
    )


def _kinds(mode: Mode, count: int, rng: Random) -> list[str]:
    """In `color_shape`, few colours in many shapes, so that neither alone tells a kind."""
    if mode == "pictures":
        return sampled(FACES[mode], count, rng)
    by_color: dict[str, list[str]] = {}
    for face in FACES[mode]:
        by_color.setdefault(face.partition("-")[0], []).append(face)
    colors = sampled(list(by_color.values()), len(by_color), rng)
    shapes = sampled(range(len(colors[0])), len(colors[0]), rng)
    width = min(len(shapes), (count + 1) // 2)
    return [color[shape] for color in colors for shape in shapes[:width]][:count]


def _check_count(count: int, match_count: int) -> None:
    if count > MOST_TILES:
        raise InvalidConfig(f"A level has at most {MOST_TILES} tiles, not {count}.")
    if count < match_count or count % match_count:
        below = max(match_count, count - count % match_count)
        above = below + match_count
        working = f"{below} or {above}" if above <= MOST_TILES else below
        raise InvalidConfig(
            f"A tile_count of {count} does not clear in matches of {match_count}. Try {working}."
        )


def _check_deal(deal: Deal, config: Config) -> None:
    _check_count(len(deal.tiles), config.match_count)
    if config.tile_count not in (None, len(deal.tiles)):
        raise InvalidConfig(f"tile_count is {config.tile_count}; the deal has {len(deal.tiles)}.")
    tiles = deal.numbered()
    if fault := board_fault(tiles, (), config.match_count):
        raise InvalidConfig(f"The deal cannot be played: {fault}.")
    if sorted(deal.winning_line) != list(range(len(tiles))):
        raise InvalidConfig(f"The deal's line must have each id from 0 to {len(tiles) - 1} once.")
    in_line = [tiles[n] for n in deal.winning_line]
    if not Puzzle(in_line, config.capacity, config.match_count).wins_in_order():
        raise InvalidConfig("The deal's line (by default, the order of its tiles) does not win.")


def board_fault(tiles: tuple[Tile, ...], tray: tuple[Tile, ...], match_count: int) -> str | None:
    taken: dict[tuple[int, ...], int] = {}
    for tile in tiles:
        for cell in tile.cells:
            if (other := taken.setdefault((tile.layer, *cell), tile.id)) != tile.id:
                return f"tiles {other} and {tile.id} overlap on layer {tile.layer}"
    for face, count in Counter(tile.face for tile in tiles + tray).items():
        if count % match_count:
            return f"{count} of {face!r} do not clear in matches of {match_count}"
    return None

"""Tiles, and which lie on which. A tile is two units square."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

SIZE = 2
MOST_TILES = 600

Coordinate = Annotated[int, Meta(ge=0, le=2 * MOST_TILES)]
Face = Annotated[str, Meta(min_length=1, max_length=24)]
Cell = tuple[int, int]


class Place(Struct, frozen=True, kw_only=True, omit_defaults=True):
    x: Coordinate
    y: Coordinate
    layer: Coordinate
    blind: bool = False
    """In a side stack, where only the top tile shows."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        x, y = self.x, self.y
        return (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)


class Tile(Place, frozen=True, kw_only=True):
    id: int
    """Its place in the deal, which says nothing of its face."""
    face: Face


Placed = TypeVar("Placed", bound=Place)


def with_covers(places: Iterable[Placed]) -> Iterator[tuple[Placed, list[Placed]]]:
    """From the top layer down, each place and what lies next above each of its covered cells.

    So a free tile has no covers, and a wholly hidden one has four.
    """
    lowest: dict[Cell, Placed] = {}
    for place in sorted(places, key=attrgetter("layer"), reverse=True):
        covers = []
        for cell in place.cells:
            if cover := lowest.get(cell):
                covers.append(cover)
            lowest[cell] = place
        yield place, covers


def is_hidden(covers: list[Placed]) -> bool:
    return len(covers) == SIZE * SIZE


def is_free(tile: Tile, tiles: Iterable[Tile]) -> bool:
    return not any(other.layer > tile.layer and overlap(tile, other) for other in tiles)


def overlap(a: Place, b: Place) -> bool:
    return abs(a.x - b.x) < SIZE and abs(a.y - b.y) < SIZE

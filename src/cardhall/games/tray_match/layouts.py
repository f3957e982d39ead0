"""Where the tiles of a level lie: a shaped pile, and two blind stacks below it."""

from collections.abc import Iterator
from heapq import merge
from itertools import count
from random import Random

from cardhall.engine.rng import below
from cardhall.games.tray_match.tiles import SIZE, Place

COLUMNS = 7
"""As wide as the tray. Any more, and a tile is too small for a finger on a phone."""
WIDTH = COLUMNS * SIZE
MOST_IN_SMALL_PILE = 60
TILES_PER_BLIND_PAIR = 20

# The left half and the middle column of each shape. A digit is how high the pile is there.
SMALL = {
    "mound": "..11 .122 .123 .122 ..11",
    "diamond": "...2 ..22 .223 ..22 ...2",
    "heart": ".22. .232 .233 ..22 ...2",
    "hourglass": ".232 ..22 ...2 ..22 .232",
    "wreath": "..22 .222 .22. .222 ..22",
}
LARGE = {
    "pyramid": "1111 1222 1233 1234 1233 1222 1111",
    "diamond": "...2 ..23 .234 2345 .234 ..23 ...2",
    "heart": ".22. 2332 2443 2344 .234 ..23 ...2",
    "hourglass": "2344 .234 ..23 ...2 ..23 .234 2344",
    "wreath": ".233 2333 332. 33.. 332. 2333 .233",
    "butterfly": "33.. 443. 3432 .222 .332 343. 33..",
    "towers": "441. 4411 1112 .123 1112 4411 441.",
    "lantern": "..22 .233 2344 2344 .233 ..22 ...2",
}


def lay_out(tile_count: int, rng: Random) -> list[Place]:
    """`tile_count` places, from the bottom layer up."""
    shapes = list((SMALL if tile_count <= MOST_IN_SMALL_PILE else LARGE).values())
    heights = [_mirrored(row) for row in shapes[below(len(shapes), rng)].split()]
    room = tile_count - 2 * (tile_count // TILES_PER_BLIND_PAIR + 1)
    places: list[Place] = []
    for twins in _in_building_order(heights):
        if len(places) + len(twins) > room:
            break
        places += twins
    stacks_y = len(heights) * SIZE + 1
    places += [
        Place(x=n % 2 * (WIDTH - SIZE), y=stacks_y, layer=n // 2, blind=True)
        for n in range(tile_count - len(places))
    ]
    return sorted(places, key=lambda place: (place.layer, place.y, place.x))


def _mirrored(half: str) -> list[int]:
    return [0 if digit == "." else int(digit) for digit in half + half[-2::-1]]


def _in_building_order(heights: list[list[int]]) -> Iterator[list[Place]]:
    """Without end, each place with its mirror image, so that the pile grows in proportion."""
    columns = [
        _column(x, y, height)
        for y in range(SIZE * len(heights) - 1)
        for x in range(y % 2, COLUMNS, SIZE)
        if (height := _height_at(heights, x, y))
    ]
    for _, layer, y, x in merge(*columns):
        yield [Place(x=side, y=y, layer=layer) for side in sorted({x, WIDTH - SIZE - x})]


def _height_at(heights: list[list[int]], x: int, y: int) -> float:
    """Odd places straddle four even ones, and need at least three to rest on."""
    under = [heights[(y + dy) // SIZE][(x + dx) // SIZE] for dx in (0, 1) for dy in (0, 1)]
    return sum(under) / len(under) if under.count(0) <= 1 else 0


def _column(x: int, y: int, height: float) -> Iterator[tuple[float, int, int, int]]:
    for layer in count(y % 2, 2):
        yield (layer + 0.5) / height, layer, y, x

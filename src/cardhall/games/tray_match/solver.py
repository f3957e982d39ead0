"""Finds a win by picks alone, or proves that there is none, within a budget.

A set of tiles is an integer, one bit a tile. What is in the tray follows from what is on the
board. A pick that the next match does not need can always wait, so the search goes from match to
match, and loses no win by it.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from cardhall.games.tray_match.tiles import Tile, with_covers

Verdict = Literal["win", "no_win", "unknown"]


class Solution(Struct, frozen=True):
    verdict: Verdict
    picks: tuple[int, ...] = ()
    """The ids of a winning line."""


class _OutOfBudget(Exception):
    pass


class Puzzle:
    """A board whose faces, with the tray's, come in whole matches.

    `tiles` are in the order that is most likely to win.
    """

    def __init__(self, tiles: Sequence[Tile], capacity: int, match_count: int) -> None:
        self._tiles = tiles
        self._capacity = capacity
        self._match_count = match_count
        self._all = (1 << len(tiles)) - 1
        self._lifts: dict[int, int] = {}
        """For each id, the tile and all that must be picked before it."""
        self._bits = {tile.id: 1 << index for index, tile in enumerate(tiles)}
        for tile, covers in with_covers(tiles):
            lift = self._bits[tile.id]
            for cover in covers:
                lift |= self._lifts[cover.id]
            self._lifts[tile.id] = lift
        self._faces: dict[str, int] = {}
        self._by_face: dict[str, list[tuple[int, int]]] = {}
        for tile in tiles:
            self._faces[tile.face] = self._faces.get(tile.face, 0) | self._bits[tile.id]
            self._by_face.setdefault(tile.face, []).append(
                (self._bits[tile.id], self._lifts[tile.id])
            )
        self._dead: set[int] = set()
        self._budget = 0

    def wins_in_order(self) -> bool:
        board, held = self._all, self._held(self._all)
        for tile in self._tiles:
            bit = self._bits[tile.id]
            if held >= self._capacity or self._lifts[tile.id] & board != bit:
                return False
            board ^= bit
            matches = (board & self._faces[tile.face]).bit_count() % self._match_count == 0
            held += 1 - self._match_count * matches
        return True

    def solve(self, budget: int) -> Solution:
        """`budget` counts steps of work and not time, so that an answer is the same anywhere."""
        if self.wins_in_order():
            return Solution("win", tuple(tile.id for tile in self._tiles))
        self._budget = budget
        try:
            lifts = self._search(self._all, self._held(self._all))
        except _OutOfBudget:
            return Solution("unknown")
        if lifts is None:
            return Solution("no_win")
        return Solution("win", tuple(n for lift in reversed(lifts) for n in self._top_down(lift)))

    def _search(self, board: int, held: int) -> list[int] | None:
        """The sets of tiles that clear the board, match by match, the last one first."""
        if not board:
            return []
        lifts = {lift for lift in self._matches(board, held) if board ^ lift not in self._dead}
        self._spend(len(self._tiles) + len(lifts) * len(self._faces))
        for left_held, lift in sorted((self._held(board ^ lift), lift) for lift in lifts):
            if board ^ lift in self._dead:
                continue
            if (rest := self._search(board ^ lift, left_held)) is not None:
                rest.append(lift)
                return rest
        self._dead.add(board)
        return None

    def _matches(self, board: int, held: int) -> Iterator[int]:
        """Each set of tiles that fits the tray and makes a match."""
        room = self._capacity - held
        for face, same_face in self._by_face.items():
            missing = (board & self._faces[face]).bit_count() % self._match_count
            missing = missing or self._match_count
            if missing <= room:
                near = [
                    left
                    for bit, lift in same_face
                    if bit & board and (left := lift & board).bit_count() <= room
                ]
                if len(near) >= missing:
                    yield from self._unions(near, missing, 0, room)

    def _unions(self, lifts: list[int], count: int, taken: int, room: int) -> Iterator[int]:
        self._spend(4 * len(lifts))
        for index in range(len(lifts) - count + 1):
            union = taken | lifts[index]
            if union.bit_count() > room:
                continue
            if count == 1:
                yield union
            else:
                yield from self._unions(lifts[index + 1 :], count - 1, union, room)

    def _held(self, board: int) -> int:
        size = self._match_count
        return sum([-(board & face).bit_count() % size for face in self._faces.values()])

    def _top_down(self, lift: int) -> list[int]:
        tiles = []
        while lift:
            index = lift.bit_length() - 1
            tiles.append(self._tiles[index])
            lift ^= 1 << index
        return [tile.id for tile in sorted(tiles, key=lambda tile: -tile.layer)]

    def _spend(self, steps: int) -> None:
        self._budget -= steps
        if self._budget < 0:
            raise _OutOfBudget

"""Collecting cycles by the clock, in steps too short to be felt.

Python collects when the number of objects has grown. In steady play they are replaced and their
number stands still, so it waits until a "young" collection takes over 100 ms.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

STEP_SECONDS = 0.2
GROWTH_BEFORE_A_FULL_PASS = 1.5
BLOCKS_A_CONNECTION = 400
"""Measured, with its share of a table in play."""


class Growth:
    """A full pass stops every table, so it waits for growth that the crowd does not explain."""

    def __init__(self, blocks: int) -> None:
        self._at_start = self._own = blocks

    def is_unexplained(self, blocks: int, connections: int) -> bool:
        crowd = connections * BLOCKS_A_CONNECTION
        self._own = max(self._at_start, min(self._own, blocks - crowd))
        return blocks > (self._own + crowd) * GROWTH_BEFORE_A_FULL_PASS

    def accept(self, blocks: int, connections: int) -> None:
        """What a full pass has left is in use."""
        self._own = blocks - connections * BLOCKS_A_CONNECTION


async def collect_in_steps(connections: Sized) -> None:
    gc.disable()
    gc.freeze()  # What starting made is never garbage.
    growth = Growth(sys.getallocatedblocks())
    while True:
        await asyncio.sleep(STEP_SECONDS)
        gc.collect(1)
        if growth.is_unexplained(sys.getallocatedblocks(), len(connections)):
            gc.collect()  # Closed connections leave old cycles.
            growth.accept(sys.getallocatedblocks(), len(connections))

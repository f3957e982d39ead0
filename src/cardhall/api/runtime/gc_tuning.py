"""Collecting cycles by the clock, in steps too short to be felt.

Python collects when the number of objects has grown. In steady play they are replaced and their
number stands still, so it waits until a "young" collection takes over 100 ms.

A full pass stops every table for far longer. Connections and tables end in no cycle, so all that
it can find is the little that was in use during a step, and what a plug-in leaves.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Sized

STEP_SECONDS = 0.1
FULL_CORE, MOST_SECONDS_PUT_OFF = 0.85, 0.7
"""A step walks the newest state of each table that has moved, so fewer steps are less work."""
GROWTH_CHECK_SECONDS = 10
GROWTH_WHILE_EMPTY, GROWTH_WHILE_IN_USE = 1.1, 2
BLOCKS_A_CONNECTION = 300
"""Measured, with its share of a table in play."""


class Growth:
    """A full pass waits until nobody is connected, unless memory is running away."""

    def __init__(self, blocks: int) -> None:
        self._in_use = blocks
        self._largest_crowd = 0

    def needs_full_pass(self, blocks: int, connections: int) -> bool:
        # The largest, since tables stay in memory for a while after their players have gone.
        self._largest_crowd = max(self._largest_crowd, connections)
        self._in_use = min(self._in_use, blocks)
        if not connections:
            return blocks > self._in_use * GROWTH_WHILE_EMPTY
        explained = self._in_use + self._largest_crowd * BLOCKS_A_CONNECTION
        return blocks > explained * GROWTH_WHILE_IN_USE

    def accept(self, blocks: int) -> None:
        """What a full pass has left is in use."""
        self._in_use = blocks


async def collect_in_steps() -> None:
    gc.disable()
    gc.freeze()  # What starting made is never garbage.
    while True:
        began, used = time.monotonic(), time.process_time()
        while True:
            await asyncio.sleep(STEP_SECONDS)
            waited = time.monotonic() - began
            if waited > MOST_SECONDS_PUT_OFF or time.process_time() - used < waited * FULL_CORE:
                break
        gc.collect(1)


async def collect_after_growth(connections: Sized) -> None:
    growth = Growth(sys.getallocatedblocks())
    while True:
        await asyncio.sleep(GROWTH_CHECK_SECONDS)
        if growth.needs_full_pass(sys.getallocatedblocks(), len(connections)):
            gc.collect()
            growth.accept(sys.getallocatedblocks())

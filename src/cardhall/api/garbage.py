"""Collecting cycles by the clock, in steps too short to be felt.

Python collects when the number of objects has grown. In steady play they are replaced and their
number stands still, so it waits until a "young" collection takes over 100 ms.
"""

import asyncio
import gc
import sys

STEP_SECONDS = 0.2
GROWTH_BEFORE_A_FULL_PASS = 1.5


async def collect_in_steps() -> None:
    gc.disable()
    gc.freeze()  # What starting made is never garbage.
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(STEP_SECONDS)
        gc.collect(1)
        if (blocks := sys.getallocatedblocks()) > least * GROWTH_BEFORE_A_FULL_PASS:
            gc.collect()  # Closed connections leave old cycles.
            least = sys.getallocatedblocks()
        least = min(least, blocks)

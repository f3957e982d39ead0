"""Waiting for something to be so, however long a busy machine takes over it."""

import time

PATIENCE_SECONDS = 30


def eventually(condition, pause=0.02):
    """Gives the first value of `condition()` that is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"waited {PATIENCE_SECONDS} s in vain"
        time.sleep(pause)
    return found

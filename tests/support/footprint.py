"""How much memory a real server takes for something."""

from contextlib import contextmanager
from pathlib import Path

import psutil

ADDRESS_SPACE_TO_SPARE = 512 * 1024 * 1024


@contextmanager
def growing_by_at_most(server, megabytes):
    """Checks the peak. Meanwhile a cap keeps a fault from taking the machine's memory."""
    assert server.command, "a forked server has loaded more than a real one would have"
    if not psutil.LINUX:  # Nothing else reports a peak that can be reset.
        yield
        return
    process, folder = psutil.Process(server.process.pid), Path(f"/proc/{server.process.pid}")
    before, usual = process.memory_info(), process.rlimit(psutil.RLIMIT_AS)
    (folder / "clear_refs").write_text("5")
    process.rlimit(psutil.RLIMIT_AS, (before.vms + ADDRESS_SPACE_TO_SPARE, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_AS, usual)
    peak = int((folder / "status").read_text().partition("VmHWM:")[2].split()[0]) * 1024
    assert (peak - before.rss) / 1e6 <= megabytes

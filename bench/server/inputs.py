"""The CPU time and memory that a real server spends on each of the costliest requests.

Prints a line for each, and one JSON object as its last line. Linux only.
"""

import json
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from bench.common.serving import Running, serving
from bench.server.worst_inputs import cases

REPEATS = 3


def cpu_milliseconds(server: Running) -> float:
    """From the scheduler, since `cpu_times` counts in steps of 10 ms."""
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


def measure(server: Running, send: Callable[[], httpx.Response]) -> tuple[float, float, str]:
    """The median CPU time, the highest rise in memory, and the answer."""
    times, rises = [], []
    for _ in range(REPEATS):
        Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")  # Resets the peak.
        held, spent = server.megabytes(), cpu_milliseconds(server)
        reply = send()
        times.append(cpu_milliseconds(server) - spent)
        rises.append(server.peak_megabytes() - held)
    answer = "served" if reply.is_success else reply.json()["error"]["code"]
    return median(times), max(0, *rises), answer


def main() -> None:
    figures = []
    with tempfile.TemporaryDirectory() as data, serving(data, "--rate-limits", "off") as server:
        token = server.post("", "/auth/guest", username="Ann")["token"]
        server.http.headers["Authorization"] = f"Bearer {token}"
        for case in cases():
            send = partial(server.http.post, case.path, content=case.body)
            milliseconds, megabytes, answer = measure(server, send)
            print(f"{milliseconds:8.1f} ms {megabytes:6.1f} MB  {case.name} ({answer})", flush=True)
            figures.append((milliseconds, megabytes))
    most_ms, most_mb = (round(max(column), 1) for column in zip(*figures, strict=True))
    print(json.dumps({"requests": len(figures), "most_cpu_ms": most_ms, "most_mb": most_mb}))


if __name__ == "__main__":
    main()

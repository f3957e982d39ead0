"""A real server on loopback, and the time that it takes to push an action."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import httpx
import psutil
from websockets.sync.client import ClientConnection, connect

CORES = os.sched_getaffinity(0)
IDLE_SECONDS = 2
TIMEOUT_SECONDS = 30


@dataclass
class Running:
    http: httpx.Client
    process: psutil.Process
    start_seconds: float

    @property
    def port(self) -> int:
        return self.http.base_url.port or 0

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def keep_to_one_core(self) -> None:
        """And this process to the others."""
        first, *others = sorted(CORES)
        for thread in self.process.threads():
            os.sched_setaffinity(thread.id, {first})
        os.sched_setaffinity(0, others or {first})

    def idle_megabytes(self) -> float:
        time.sleep(IDLE_SECONDS)
        return self.megabytes()

    def get(self, token: str, path: str) -> Any:
        headers = {"Authorization": f"Bearer {token}"}
        return self.http.get(path, headers=headers).raise_for_status().json()

    def post(self, token: str, path: str, **body: object) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.post(path, json=body, headers=headers).raise_for_status().json()


@contextmanager
def serving(data: str, *options: str) -> Iterator[Running]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(Path(sys.executable).with_name("cardhall")), "serve", "--data", data, *options]
    with httpx.Client(base_url=f"http://127.0.0.1:{port}/api", timeout=TIMEOUT_SECONDS) as http:
        began = time.perf_counter()
        process = subprocess.Popen([*command, "--port", str(port)], stdout=subprocess.DEVNULL)
        try:
            while not is_healthy(http):
                if time.perf_counter() - began > TIMEOUT_SECONDS:
                    sys.exit("The server did not start.")
                time.sleep(0.01)
            yield Running(http, psutil.Process(process.pid), time.perf_counter() - began)
        finally:
            os.sched_setaffinity(0, CORES)
            process.terminate()
            process.wait()


def is_healthy(http: httpx.Client) -> bool:
    with suppress(httpx.TransportError):
        return http.get("/health").is_success
    return False


def push_milliseconds(server: Running, actions: int) -> list[float]:
    """From sending an action to the last of four seats hearing of it, for each public action."""
    tokens = [server.post("", "/auth/guest", username=f"Seat {n}")["token"] for n in range(4)]
    table = server.post(tokens[0], "/tables/create", game="four_color", pace="instant")["id"]
    for token in tokens[1:]:
        server.post(token, f"/tables/{table}/join")
        server.post(token, f"/tables/{table}/ready")
    server.post(tokens[0], f"/tables/{table}/start")
    url = f"ws://127.0.0.1:{server.port}/api/ws?table_id={table}"
    timings: list[float] = []
    with ExitStack() as stack:
        connections = [
            stack.enter_context(connect(url, additional_headers={"Authorization": f"Bearer {t}"}))
            for t in tokens
        ]
        seen = [snapshot_after(link, step=0) for link in connections]
        for request_id in count():
            if len(timings) >= actions:
                break
            step = seen[0]["step"]
            asked = [seat for seat in range(4) if seen[seat]["view"]["legal_actions"]]
            if not asked:
                for token in tokens:
                    server.post(token, f"/tables/{table}/ready")
            for seat in asked:  # In a claim window, the last answer is the one that is timed.
                fields = {"type": "action", "step": step, "request_id": str(request_id)}
                began = time.perf_counter()
                connections[seat].send(json.dumps(fields | seen[seat]["view"]["legal_actions"][0]))
            seen = [snapshot_after(link, step) for link in connections]
            if asked:
                timings.append((time.perf_counter() - began) * 1000)
    return timings


def snapshot_after(link: ClientConnection, step: int) -> Any:
    while True:
        message = json.loads(link.recv(TIMEOUT_SECONDS))
        if message["type"] == "error":
            sys.exit(f"The server refused: {message}")
        if message["type"] == "snapshot" and message["snapshot"]["step"] > step:
            return message["snapshot"]

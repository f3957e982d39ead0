"""Starts a browser's process, and talks to it."""

import json
import os
import re
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

from websockets.sync.client import connect

from other_browsers.page import PATIENCE_SECONDS, eventually


@contextmanager
def running(command, log, announcement, **env):
    """Gives what the pattern `announcement` finds in the output. Its home is the log's folder."""
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            stdout=output,
            stderr=output,
            env=os.environ | {"HOME": str(log.parent), **env},
            start_new_session=True,
        )

    def announced():
        assert process.poll() is None, log.read_text()
        return re.search(announcement, log.read_text(), re.MULTILINE)

    try:
        yield eventually(announced, f"{command[0]} to start")[0]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE_SECONDS)


class Connection:
    """WebDriver BiDi and the DevTools protocol frame their commands and events alike."""

    def __init__(self, socket):
        self._socket = socket
        self._ids = count(1)
        self.events = []

    def send(self, method, session=None, /, **params):
        command = {"id": next(self._ids), "method": method, "params": params}
        self._socket.send(json.dumps(command | ({"sessionId": session} if session else {})))
        while (reply := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != command["id"]:
            self.events.append(reply)
        assert "error" not in reply, reply
        return reply["result"]


@contextmanager
def connected(url):
    with connect(url, proxy=None, max_size=None, max_queue=None, ping_interval=None) as socket:
        yield Connection(socket)

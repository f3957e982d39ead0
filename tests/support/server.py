"""A real `cardhall serve` in a process of its own."""

import os
import re
import socket
import subprocess
import sys
import threading
from pathlib import Path

from support.forked import ForkedCardhall

COMMAND = str(Path(sys.executable).with_name("cardhall"))
TIMEOUT_SECONDS = 60


def command_with(folder, constants):
    """Like `COMMAND`, but with other values for some constants, named as `module.NAME`."""
    lines = [f"#!{sys.executable}", "from cardhall.cli import main"]
    for name, value in constants.items():
        module, _, constant = name.rpartition(".")
        lines += [f"from {module} import {constant}", f"import {module}", f"{name} = {value!r}"]
    (command := folder / "cardhall").write_text("\n".join([*lines, "main()\n"]))
    command.chmod(0o700)
    return command


class Server:
    """It is forked, which is quicker, unless a `command` is given to run.

    A test of plug-ins, of memory, of what passwords cost or of starting itself gives `COMMAND`.
    A forked one takes other values for `constants`, named as `module.NAME`.
    """

    def __init__(self, data_dir, *options, command=None, env=None, constants=None):
        self.data_dir = Path(data_dir)
        self.port = 0
        self.process = None
        self._log_path = self.data_dir.with_suffix(".log")
        self.command = command
        self._constants = constants
        self._arguments = ["serve", "--data", *map(str, (data_dir, *options))]
        self._env = {**os.environ, "CARDHALL_RATE_LIMITS": "off", **(env or {})}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log_path.read_text()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port))

    def start(self):
        """Returns once it serves. A restart keeps the port."""
        self.process = self._launch([*self._arguments, "--port", str(self.port)])
        watchdog = threading.Timer(TIMEOUT_SECONDS, self.process.kill)
        watchdog.start()
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if "Ctrl+C" in line:
                break
        watchdog.cancel()
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.banner)
        assert address, f"the server did not start:\n{self.log}"
        self.port = int(address[1])
        return self

    def _launch(self, arguments):
        place = {"env": self._env, "cwd": self.data_dir.parent}
        if not self.command:
            return ForkedCardhall(arguments, self._log_path, **place, constants=self._constants)
        with self._log_path.open("a") as log:
            command = [self.command, *arguments]
            return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, **place)

    def stop(self):
        self.process.terminate()
        self._wait()

    def kill(self):
        self.process.kill()
        self._wait()

    def _wait(self):
        self.process.wait(TIMEOUT_SECONDS)
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

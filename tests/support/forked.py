"""`cardhall` in a process of its own, forked from one that has made its imports already."""

import importlib
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

from support.passwords import hash_cheaply

PRELOADED = [
    "cardhall.cli",
    "cardhall.cli.data.storage",
    "cardhall.api.runtime.server",
    "cardhall.api.runtime.cluster_sync",
    "cardhall.cluster.hall",
    "cardhall.games.four_color.game",
    "cardhall.games.memory_match.game",
    "cardhall.games.tray_match.game",
    "alembic.command",
    "argon2",
    "litestar.plugins.attrs",
    "litestar.plugins.pydantic",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "uvloop",
]
"""Together they take most of a server's start."""

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(PRELOADED)


def _run(arguments, stdout, log_path, env, cwd, constants):
    from cardhall.cli import main

    os.dup2(stdout.fileno(), 1)
    os.dup2(os.open(log_path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv = ["cardhall", *arguments]
    hash_cheaply()
    for name, value in constants.items():
        module, _, constant = name.rpartition(".")
        getattr(imported := importlib.import_module(module), constant)  # It must exist.
        setattr(imported, constant, value)
    main()


class ForkedCardhall:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, log_path, env, cwd, constants=None):
        reader, writer = _context.Pipe(duplex=False)
        self._process = _context.Process(
            target=_run, args=(arguments, writer, log_path, env, cwd, constants or {})
        )
        with reader, writer:
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def send_signal(self, number):
        os.kill(self.pid, number)

    def poll(self):
        return self._process.exitcode

    def wait(self, seconds):
        self._process.join(seconds)
        assert self.poll() is not None, "the process is still running"
        return self.poll()


def run_forked(*arguments):
    """For a command that `support.commands` cannot run, since it takes over the process."""
    with tempfile.NamedTemporaryFile("r") as errors:
        process = ForkedCardhall(list(map(str, arguments)), errors.name, {**os.environ}, Path.cwd())
        with process.stdout:
            printed = process.stdout.read()
        return CompletedProcess(arguments, process.wait(60), printed, errors.read())

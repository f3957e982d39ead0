"""Throwaway PostgreSQL and Redis servers on loopback, for tests and for `make cluster`."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self

import psycopg
from redis import Redis, RedisError

TIMEOUT_SECONDS = 60
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
"""PostgreSQL refuses to run as root."""


def free_port() -> int:
    """A port on loopback that the system will give to nobody else for the next minute.

    It is left in TIME_WAIT, which stops no server that asks for it by number with SO_REUSEADDR.
    """
    with (
        socket.create_server(("127.0.0.1", 0)) as probe,
        socket.create_connection(probe.getsockname()),
    ):
        probe.accept()[0].close()
        port: int = probe.getsockname()[1]
    return port


class Daemon(ABC):
    sudden_stop = signal.SIGKILL

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="cardhall-"))
        if _USER:
            shutil.chown(self.folder, _USER)

    @abstractmethod
    def command(self) -> list[str]: ...

    @abstractmethod
    def ping(self) -> None: ...

    def start(self) -> None:
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                self.command(),
                stdout=log,
                stderr=log,
                user=_USER,
                cwd=self.folder,
                start_new_session=True,
            )
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError, RedisError):
                return self.ping()
            time.sleep(0.05)
        raise RuntimeError(f"It did not start:\n{(self.folder / 'log').read_text()}")

    @property
    def pid(self) -> int:
        return self._process.pid

    def crash(self) -> None:
        self._process.send_signal(self.sudden_stop)
        self._process.wait(TIMEOUT_SECONDS)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)


class RedisServer(Daemon):
    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}"

    def command(self) -> list[str]:
        return [
            _program("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            f"{self.port}",
            "--save",
            "",
        ]

    def ping(self) -> None:
        with Redis.from_url(self.url, retry=None) as redis:
            redis.ping()


class PostgresServer(Daemon):
    sudden_stop = signal.SIGQUIT  # SIGKILL would leave its other processes running.
    _numbers = count()

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://cardhall@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        name = f"hall_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def emptied_database(self) -> str:
        """The same one each time, which is much quicker than a new one."""
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url()

    def command(self) -> list[str]:
        if not (self.folder / "data").exists():
            options = [
                "-D",
                "data",
                "-U",
                "cardhall",
                "-A",
                "trust",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync",
            ]
            subprocess.run(
                [_program("initdb"), *options],
                user=_USER,
                cwd=self.folder,
                check=True,
                stdout=subprocess.DEVNULL,
            )
        return [
            _program("postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            f"{self.port}",
            "-k",
            "",
        ]

    def ping(self) -> None:
        psycopg.connect(self.url()).close()


def _program(name: str) -> str:
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = shutil.which(name) or (str(debian[-1]) if debian else None)
    if found is None:
        raise RuntimeError(f"{name} is not installed. On Debian, run scripts/install_packages.sh.")
    return found

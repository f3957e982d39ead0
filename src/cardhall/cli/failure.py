"""How a command gives up."""

import os
import signal
import threading
from typing import NoReturn

import typer

failed_meanwhile = threading.Event()


def warn(message: str) -> None:
    typer.echo(f"cardhall: {message}", err=True)


def fail(message: str) -> NoReturn:
    warn(message)
    raise typer.Exit(1)


def fail_from_aside(message: str) -> None:
    """For a thread that watches over a server: it stops cleanly, and then fails."""
    warn(f"stopping: {message}")
    failed_meanwhile.set()
    os.kill(os.getpid(), signal.SIGTERM)

"""How a command gives up."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

failed_meanwhile = threading.Event()


def warn(message: str) -> None:
    typer.echo(f"cardhall: {message}", err=True)


def fail(message: str) -> NoReturn:
    warn(message)
    raise typer.Exit(1)


@contextmanager
def stop_signals_as_interrupts() -> Iterator[None]:
    """`kill` and a closed terminal act as Ctrl+C does, so that unfinished files are removed."""
    stops = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    fatal = [each for each in stops if signal.getsignal(each) == signal.SIG_DFL]  # Not with nohup.
    for each in fatal:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def fail_from_aside(message: str) -> None:
    """For a thread that watches over a server: it stops cleanly, and then fails."""
    warn(f"stopping: {message}")
    failed_meanwhile.set()
    os.kill(os.getpid(), signal.SIGTERM)

"""A progress bar, which shows only on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cardhall.cli.output import unescaped


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[str, int, int], None]]:
    """Tell it what is being done, how much of that is done, and of how much."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(file=unescaped(sys.stderr))
    with Progress(
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,  # What is printed meanwhile would reach the terminal unescaped.
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda doing, done, total: bar.update(
            task, description=doing, completed=done, total=total
        )

"""`cardhall backup`."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.data.ownership import keeping_owner
from cardhall.cli.failure import fail, stop_signals_as_interrupts
from cardhall.cli.options import DatabaseUrlOption, DataOption, data_folder
from cardhall.cli.progress import progress_bar

_TARGET = "A folder, or a new file such as copy.db. By default, `backups` in the data folder."


def backup(
    target: Annotated[str | None, typer.Argument(help=_TARGET)] = None,
    data: DataOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Save everything to one file, and check it. Play may go on meanwhile."""
    from cardhall.cli.data import storage
    from cardhall.store.backups import files
    from cardhall.store.backups.records import Backup, record_manual
    from cardhall.store.maintenance.consistency import require_consistent

    folder, now = data_folder(data), time.time()
    with (
        stop_signals_as_interrupts(),
        keeping_owner(folder),
        storage.as_it_is(folder, database_url) as engine,
        storage.reporting("no backup was made"),
        progress_bar("Backing up") as show,
    ):
        file = _place_named(target) if target else files.folder_in(folder)
        if file.is_dir():
            file = files.new_path(file, "cardhall")
        files.back_up(engine, file, show)
    with storage.reporting(f"the database was copied to {file}, but `restore` will refuse it"):
        require_consistent(file)
    size = file.stat().st_size
    # The backup is good even if the data folder is full or read-only.
    with suppress(OSError), keeping_owner(folder):
        record_manual(folder, Backup(now, size))
    typer.echo(f"Backed up {size / 1e6:,.1f} MB to {file}")


def _place_named(target: str) -> Path:
    """A name with no suffix is taken for a folder, such as that of a drive which is unplugged."""
    path = Path(target).expanduser()
    if path.is_dir():
        return path
    if os.path.lexists(path):
        fail(f"{path} exists already. Name a new file, or a folder.")
    if not path.suffix or target.removesuffix(".").endswith(("/", os.sep)):
        fail(f"there is no folder {path}. To make a file, give it a suffix such as .db.")
    if not path.parent.is_dir():
        fail(f"there is no folder {path.parent}.")
    return path

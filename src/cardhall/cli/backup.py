"""`cardhall backup`."""

from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.cli.options import DatabaseUrlOption, DataOption, data_folder
from cardhall.cli.progress import progress_bar

_TARGET = "A new file, or a folder to put one in. By default, `backups` in the data folder."


def backup(
    target: Annotated[Path | None, typer.Argument(help=_TARGET, readable=False)] = None,
    data: DataOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Save everything to one file, and check it. Play may go on meanwhile."""
    from cardhall.cli import storage
    from cardhall.store import backups

    folder = data_folder(data)
    with storage.as_it_is(folder, database_url) as engine, storage.reporting("no backup was made"):
        target = target.expanduser() if target else backups.folder_in(folder)
        if target.is_dir():
            target = backups.new_path(target, "cardhall")
        elif target.exists():
            fail(f"{target} exists already. Name a new file, or a folder.")
        elif not target.parent.is_dir():
            fail(f"there is no folder {target.parent}.")
        with progress_bar("Backing up") as show:
            backups.back_up(engine, target, show)
    typer.echo(f"Backed up {target.stat().st_size / 1e6:,.1f} MB to {target}")

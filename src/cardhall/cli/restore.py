"""`cardhall restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.cli.options import DatabaseUrlOption, DataOption, data_folder
from cardhall.cli.progress import progress_bar

if TYPE_CHECKING:
    from sqlalchemy import Engine

_FORCE = "Replace the data that is there. It is kept among the backups."
_NOT_EMPTY = "{} holds data already. To replace it, add --force."


def restore(
    file: Annotated[Path, typer.Argument(help="From `cardhall backup`.", readable=False)],
    force: Annotated[bool, typer.Option("--force", help=_FORCE)] = False,
    data: DataOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Put a backup in place, while the server is stopped."""
    from cardhall.cli import storage

    folder = data_folder(data)
    with storage.backup_at(file.expanduser()) as source, storage.reporting("nothing was restored"):
        if database_url:
            kept = _into_postgres(source, database_url, folder, force)
        else:
            kept = _into_folder(source, folder, force)
    typer.echo(f"Restored {file} to {'PostgreSQL' if database_url else folder}.")
    if kept:
        typer.echo(f"What was there before is in {kept}")


def _into_folder(source: "Engine", folder: Path, force: bool) -> Path | None:
    from cardhall.cli.storage import sole_use_of
    from cardhall.store.backups import restore_file
    from cardhall.store.database import FILE_NAME

    with sole_use_of(folder):
        if (folder / FILE_NAME).exists() and not force:
            fail(_NOT_EMPTY.format(folder))
        return restore_file(source, folder)


def _into_postgres(source: "Engine", url: str, folder: Path, force: bool) -> Path | None:
    from cardhall.cli.storage import for_sole_use
    from cardhall.store import backups, copying

    if not _can_be_replaced(url, folder):
        fail(
            "the PostgreSQL database is damaged, or not this release's. "
            "Make a new, empty one, and restore into that."
        )
    kept = None
    with for_sole_use(folder, url) as target, progress_bar("Restoring") as show:
        if copying.has_rows(target.engine):
            if not force:
                fail(_NOT_EMPTY.format("The PostgreSQL database"))
            kept = backups.new_path(backups.folder_in(folder), "replaced")
            backups.back_up(target.engine, kept, show)
        with backups.upgraded_copy(source) as latest:
            copying.copy_database(latest, target.engine, show, overwrite=force)
    return kept


def _can_be_replaced(url: str, folder: Path) -> bool:
    """Only rows are copied, so the tables must be missing or this release's."""
    from cardhall.cli.storage import as_it_is
    from cardhall.store.upgrade import REVISIONS, UnusableDatabase, revision_of

    with as_it_is(folder, url) as engine, engine.connect() as connection:
        try:
            return revision_of(connection) in (None, REVISIONS[-1])
        except UnusableDatabase:
            return False

"""`cardhall restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardhall.cli.data.ownership import keeping_owner
from cardhall.cli.failure import fail, stop_signals_as_interrupts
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
    from cardhall.cli.data import storage
    from cardhall.store.maintenance.consistency import require_consistent

    folder, file = data_folder(data), file.expanduser()
    with (
        stop_signals_as_interrupts(),
        keeping_owner(folder),
        storage.backup_at(file) as source,
        storage.reporting("nothing was restored"),
    ):
        with storage.reporting(f"cannot use the backup {file}"):
            require_consistent(file)
        if database_url:
            kept = _into_postgres(source, database_url, folder, force)
        else:
            kept = _into_folder(source, folder, force)
    typer.echo(f"Restored {file} to {'PostgreSQL' if database_url else folder}.")
    if kept:
        typer.echo(f"What was there before is in {kept}")
        if (log := Path(f"{kept}-wal")).exists():
            typer.echo(f"It is too damaged to take in its latest writes, which are in {log}")


def _into_folder(source: "Engine", folder: Path, force: bool) -> Path | None:
    from cardhall.cli.data.storage import sole_use_of
    from cardhall.store.backups.files import restore_file
    from cardhall.store.db.database import FILE_NAME

    with sole_use_of(folder):
        if (folder / FILE_NAME).exists() and not force:
            fail(_NOT_EMPTY.format(folder))
        return restore_file(source, folder)


def _into_postgres(source: "Engine", url: str, folder: Path, force: bool) -> Path | None:
    from cardhall.cli.data.storage import for_sole_use
    from cardhall.store.backups import files
    from cardhall.store.maintenance import copying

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
            kept = files.new_path(files.folder_in(folder), "replaced")
            files.back_up(target.engine, kept, show)
        with files.upgraded_copy(source) as latest:
            copying.copy_database(latest, target.engine, show, overwrite=force)
    return kept


def _can_be_replaced(url: str, folder: Path) -> bool:
    """Only rows are copied, so the tables must be missing or this release's."""
    from cardhall.cli.data.storage import as_it_is
    from cardhall.store.db.schema import REVISION
    from cardhall.store.db.upgrade import UnusableDatabase, revision_of

    with as_it_is(folder, url) as engine, engine.connect() as connection:
        try:
            return revision_of(connection) in (None, REVISION)
        except UnusableDatabase:
            return False

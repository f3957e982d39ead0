"""`cardhall db`."""

from contextlib import ExitStack
from typing import Annotated

import typer

from cardhall.cli import storage
from cardhall.cli.failure import fail

db = typer.Typer(no_args_is_help=True, help="Work on the database.")


@db.command()
def copy(
    database_url: Annotated[
        str, typer.Option(envvar="CARDHALL_DATABASE_URL", help="An empty PostgreSQL database.")
    ],
    data: storage.DataOption = None,
) -> None:
    """Copy a stopped SQLite installation to PostgreSQL, and verify the copy."""
    from rich.console import Console
    from rich.progress import Progress
    from sqlalchemy.exc import DBAPIError

    from cardhall.store.copying import copy_database
    from cardhall.store.database import FILE_NAME
    from cardhall.store.upgrade import UnusableDatabase

    folder = storage.data_folder(data)
    if not (folder / FILE_NAME).is_file():
        fail(f"there is no database in {folder}. Name its folder with --data.")
    with ExitStack() as stack:
        source = stack.enter_context(storage.sqlite_in(folder))
        target = stack.enter_context(storage.postgres_at(database_url))
        bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
        task = bar.add_task("Counting")

        def show(doing: str, done: int, total: int) -> None:
            bar.update(task, description=doing, completed=done, total=total)

        try:
            counts = copy_database(source.engine, target.engine, show)
        except (UnusableDatabase, DBAPIError) as error:
            fail(f"nothing was copied to PostgreSQL: {getattr(error, 'orig', error)}.")
    typer.echo("\n".join(f"{count:>12,}  {name}" for name, count in counts.items()))
    typer.echo("Every row was copied, read back and compared. The original is still in its folder.")

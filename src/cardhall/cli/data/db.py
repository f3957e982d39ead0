"""`cardhall db`."""

from typing import Annotated

import typer

from cardhall.cli.options import DataOption, data_folder
from cardhall.cli.progress import progress_bar

db = typer.Typer(no_args_is_help=True, help="Work on the database.")


@db.command()
def copy(
    database_url: Annotated[
        str, typer.Option(envvar="CARDHALL_DATABASE_URL", help="An empty PostgreSQL database.")
    ],
    data: DataOption = None,
) -> None:
    """Copy a stopped SQLite installation to PostgreSQL, and verify the copy."""
    from cardhall.cli.data import storage
    from cardhall.store.maintenance.copying import copy_database

    storage.existing_file(folder := data_folder(data))
    with (
        storage.for_sole_use(folder, None) as source,
        storage.for_sole_use(folder, database_url) as target,
        storage.reporting("nothing was copied to PostgreSQL"),
        progress_bar("Counting") as show,
    ):
        counts = copy_database(source.engine, target.engine, show)
    typer.echo("\n".join(f"{count:>12,}  {name}" for name, count in counts.items()))
    typer.echo("Every row was copied, read back and compared. The original is still in its folder.")

"""`cardhall audit`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.cli.options import DatabaseUrlOption, DataOption, data_folder
from cardhall.cli.progress import progress_bar


def audit(
    backup: Annotated[
        Path | None, typer.Argument(help="A backup, in place of the database.", readable=False)
    ] = None,
    data: DataOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Replay every stored round against the rules, its snapshot and its deal's hash."""
    from cardhall.cli import storage
    from cardhall.store import audit
    from cardhall.store.backups import upgraded_copy
    from cardhall.store.copying import one_moment_of
    from cardhall.store.upgrade import REVISIONS, revision_of

    opening = (
        storage.backup_at(backup.expanduser())
        if backup
        else storage.as_it_is(data_folder(data), database_url)
    )
    rounds, faults = 0, 0
    with opening as engine, storage.reporting("cannot audit the database"), ExitStack() as stack:
        connection = stack.enter_context(one_moment_of(engine))
        if revision_of(connection) != REVISIONS[-1]:
            connection = stack.enter_context(stack.enter_context(upgraded_copy(engine)).connect())
        total, show = audit.count_rounds(connection), stack.enter_context(progress_bar("Rounds"))
        for table_id, number, fault in audit.audit(connection):
            show("Rounds", rounds := rounds + bool(number), total)
            if fault:
                faults += 1
                print(f"Table {table_id}{f', round {number}' if number else ''}: {fault}.")
    if faults:
        fail(f"rounds replayed: {rounds:,}. Differences: {faults:,}.")
    typer.echo(
        f"Rounds replayed: {rounds:,}. Each agrees with the rules, its snapshot and its hash."
    )

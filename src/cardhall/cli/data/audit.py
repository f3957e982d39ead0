"""`cardhall audit`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.failure import fail, stop_signals_as_interrupts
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
    from cardhall.cli.data import storage
    from cardhall.store.backups.files import upgraded_copy
    from cardhall.store.db.schema import REVISION
    from cardhall.store.db.upgrade import UnusableDatabase, revision_of
    from cardhall.store.maintenance import audit
    from cardhall.store.maintenance.consistency import inconsistencies
    from cardhall.store.maintenance.copying import one_moment_of
    from cardhall.store.maintenance.deck_audit import deck_faults
    from cardhall.store.maintenance.ledger_audit import ledger_faults

    opening = (
        storage.backup_at(backup.expanduser())
        if backup
        else storage.as_it_is(data_folder(data), database_url)
    )
    with (
        stop_signals_as_interrupts(),
        opening as engine,
        storage.reporting("cannot audit the database"),
        ExitStack() as stack,
    ):
        connection = stack.enter_context(one_moment_of(engine))
        if (revision := revision_of(connection)) is None:
            raise UnusableDatabase("it holds nothing")
        known = list(inconsistencies(connection))
        for fault in known:  # Now, since they may keep an older database from being upgraded.
            typer.echo(f"{fault}.")
        if revision != REVISION:
            connection = stack.enter_context(stack.enter_context(upgraded_copy(engine)).connect())
        with progress_bar("Rounds") as show:
            rounds, faults = audit.replay_rounds(connection, known, show)
        faults += [*ledger_faults(connection), *deck_faults(connection)]
    for fault in faults:
        typer.echo(f"{fault}.")
    if known or faults:
        fail(f"rounds replayed: {rounds:,}. Differences: {len(known) + len(faults):,}.")
    typer.echo(
        f"Rounds replayed: {rounds:,}. Each agrees with the rules, its snapshot and its hash."
    )

"""The `cardhall` command. Each subcommand imports what it needs only when it runs."""

from importlib.metadata import version
from typing import Annotated

import typer

from cardhall.cli.admin import admin
from cardhall.cli.arena import arena
from cardhall.cli.audit import audit
from cardhall.cli.backup import backup
from cardhall.cli.check import check
from cardhall.cli.db import db
from cardhall.cli.deck import deck
from cardhall.cli.new_game import new_game
from cardhall.cli.replay import replay
from cardhall.cli.restore import restore
from cardhall.cli.score import score
from cardhall.cli.serve import serve

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (serve, backup, restore, audit, replay, score, deck, new_game, check, arena):
    app.command()(command)
app.add_typer(admin, name="admin")
app.add_typer(db, name="db")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"cardhall {version('cardhall')}")
        raise typer.Exit


@app.callback()
def cardhall(
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """A card table for family and friends."""


def main() -> None:
    app()

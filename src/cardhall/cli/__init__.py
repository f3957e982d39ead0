"""The `cardhall` command. Each subcommand imports what it needs only when it runs."""

from importlib.metadata import version
from typing import Annotated, cast

import typer
from typer.core import TyperGroup

from cardhall.cli.data.admin import admin
from cardhall.cli.data.audit import audit
from cardhall.cli.data.backup import backup
from cardhall.cli.data.db import db
from cardhall.cli.data.restore import restore
from cardhall.cli.doctor.command import doctor
from cardhall.cli.games.arena import arena
from cardhall.cli.games.check import check
from cardhall.cli.games.deck import deck
from cardhall.cli.games.new_game import new_game
from cardhall.cli.games.replay import replay
from cardhall.cli.games.score import score
from cardhall.cli.output import EscapingGroup
from cardhall.cli.play.command import play
from cardhall.cli.server.serve import serve
from cardhall.cli.settings import find_settings
from cardhall.cli.setup.command import setup

_USE_SETTINGS = ("serve", "backup", "restore", "audit", "admin", "db")

app = typer.Typer(
    cls=EscapingGroup,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Its colours would be escaped like any others.
)
for command in (
    setup,
    serve,
    doctor,
    backup,
    restore,
    audit,
    replay,
    score,
    deck,
    new_game,
    check,
    arena,
    play,
):
    app.command(short_help=command.__doc__)(command)  # Whole, and not cut off at one line.
app.add_typer(admin, name="admin")
app.add_typer(db, name="db")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"cardhall {version('cardhall')}")
        raise typer.Exit


@app.callback()
def cardhall(
    context: typer.Context,
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """A card table for family and friends."""
    if (name := context.invoked_subcommand) in _USE_SETTINGS:
        defaults = find_settings().as_defaults()
        subcommands = getattr(cast(TyperGroup, context.command).commands[name], "commands", ())
        context.default_map = {name: dict.fromkeys(subcommands, defaults) or defaults}


def main() -> None:
    app()

"""`cardhall deck`."""

from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.engine.errors import CardhallError
from cardhall.engine.extensions import find_deck_reader


def deck(
    file: Annotated[Path, typer.Argument(help="One pair a line.", readable=False)],
    encoding: Annotated[str | None, typer.Option(help="If it was guessed wrongly.")] = None,
    game: Annotated[str, typer.Option(help="The game that it is for.")] = "memory_match",
) -> None:
    """Check a word list, and print the pairs that it holds."""
    try:
        read = find_deck_reader(game)(file.read_bytes(), encoding)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}.")
    except CardhallError as error:
        fail(f"{file}: {error}")
    for skipped in read.skipped:
        typer.echo(f"Line {skipped.line} is taken as a heading: {skipped.text!r}", err=True)
    typer.echo("\n".join("\t".join(pair) for pair in read.pairs))
    typer.echo(f"{len(read.pairs)} pairs, read as {read.encoding}.", err=True)

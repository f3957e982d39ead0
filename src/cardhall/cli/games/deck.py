"""`cardhall deck`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.common.spreadsheets import unpacked
from cardhall.engine.errors import CardhallError
from cardhall.engine.extensions import find_deck_reader
from cardhall.engine.word_lists import MOST_FILE_BYTES, SKIP_REASONS, Deck, DeckOptions


class Answer(StrEnum):
    true = "true"
    false = "false"


def deck(
    file: Annotated[Path, typer.Argument(help="Text, CSV, xlsx, xls or ods.", readable=False)],
    front: Annotated[int | None, typer.Option(min=1, help="The first side's column.")] = None,
    back: Annotated[int | None, typer.Option(min=1, help="The second side's column.")] = None,
    header: Annotated[Answer | None, typer.Option(help="Is the first row headings?")] = None,
    separator: Annotated[str | None, typer.Option(help=r"Any text, or \t for a tab.")] = None,
    sheet: Annotated[str | None, typer.Option(help="A sheet's name or number.")] = None,
    encoding: Annotated[str | None, typer.Option(help="Such as cp1251.")] = None,
    html: Annotated[Answer | None, typer.Option(help="Remove HTML from the cells?")] = None,
    game: Annotated[str, typer.Option(help="The game that it is for.")] = "memory_match",
) -> None:
    """Check a word list, and print the pairs that it holds. What you leave out is guessed."""
    options = DeckOptions(
        front=front,
        back=back,
        header=None if header is None else header is Answer.true,
        separator="\t" if separator == r"\t" else separator,
        encoding=encoding,
        html=None if html is None else html is Answer.true,
    )
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_FILE_BYTES + 1)
        if len(content) > MOST_FILE_BYTES:
            fail(f"{file}: A list has at most {MOST_FILE_BYTES // 2**20} MiB.")
        read = find_deck_reader(game)(unpacked(content, sheet), options)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}.")
    except CardhallError as error:
        fail(f"{file}: {error}")
    for each in read.skipped:
        typer.echo(
            f"Line {each.line} is skipped: {each.text!r}. {SKIP_REASONS[each.reason]}", err=True
        )
    for column in read.columns:
        if column.number not in (read.front, read.back):
            name = column.heading or column.example
            typer.echo(f"Column {column.number} is not used: {name!r}.", err=True)
    typer.echo("\n".join("\t".join(pair) for pair in read.pairs))
    typer.echo(f"{len(read.pairs)} pairs, read with {_options_used(read)}.", err=True)


def _options_used(read: Deck) -> str:
    """As they would be typed, so that a wrong guess is easy to correct."""
    names = ("front", "back", "header", "separator", "sheet", "encoding", "html")
    used = {name: value for name in names if (value := getattr(read, name)) is not None}
    return " ".join(
        f"--{name} {str(value).lower() if isinstance(value, bool) else repr(value)}"
        for name, value in used.items()
    )

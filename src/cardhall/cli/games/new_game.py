"""`cardhall new-game`."""

import re
import shlex
import sys
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.engine.registry import game_names

_NAME = "Lower-case letters, digits and underscores, such as high_card."
_PACKAGE_FILES = ("__init__.py", "rules.py", "bots.py", "game.py", "pgs.json", "manifest.json")


def new_game(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_NAME)],
    folder: Annotated[
        Path | None, typer.Option(help="A new or empty folder.", show_default="NAME")
    ] = None,
) -> None:
    """Write a small game, as a package to install and then change into your own."""
    if not re.fullmatch(r"[a-z][a-z0-9]*([_-][a-z0-9]+)*", name) or len(name) > 40:
        fail(f"{name!r} cannot be a game's name. Start with a letter, and use at most 40. {_NAME}")
    if name in game_names():
        fail(f"a game named {name} is installed already.")
    folder, words = (folder or Path(name)).expanduser(), re.split("[_-]", name)
    package = "_".join(["cardhall", *words])
    values = {"name": name, "package": package, "title": " ".join(words).capitalize()}
    values["distribution"] = package.replace("_", "-")
    places = {"pyproject.toml": "", "README.md": "", "test_game.py": "tests"}
    places |= dict.fromkeys(_PACKAGE_FILES, f"src/{package}")
    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            fail(f"{folder} exists already. Choose another name, or another --folder.")
        for file, place in places.items():
            template = files("cardhall.cli").joinpath("game_template", f"{file}.txt")
            (folder / place).mkdir(parents=True, exist_ok=True)
            text = Template(template.read_text("utf-8")).substitute(values)
            (folder / place / file).write_text(text, "utf-8")
    except OSError as error:
        fail(f"cannot write to {folder}: {error.strerror}.")
    install = shlex.join([sys.executable, "-m", "pip", "install", "-e", str(folder.absolute())])
    typer.echo(f"Wrote {name} to {folder}. Next:\n\n  {install}\n  cardhall check {name}")
    typer.echo("  cardhall serve")

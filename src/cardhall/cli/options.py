"""Options that several commands take."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from cardhall.cli.failure import fail
from cardhall.engine.values import Json

ConfigOption = Annotated[str, typer.Option(help="The game's config, as JSON.")]
DataOption = Annotated[
    Path | None,
    typer.Option(
        envvar="CARDHALL_DATA",
        help="The folder that holds the database.",
        show_default="your data folder",
        readable=False,
    ),
]
DatabaseUrlOption = Annotated[
    str | None,
    typer.Option(envvar="CARDHALL_DATABASE_URL", help="PostgreSQL, in place of the data folder."),
]


def data_folder(given: Path | None) -> Path:
    return (given or user_data_path("cardhall", appauthor=False)).expanduser()


def require_cluster_extra(module: str, option: str) -> None:
    if find_spec(module) is None:
        fail(f"{option} needs {module}. In Cardhall's folder, run: pip install '.[cluster]'")


def read_config(text: str) -> Json:
    try:
        config = json.loads(text)
    except (ValueError, RecursionError) as error:
        fail(f"--config is not JSON: {error}.")
    if not isinstance(config, dict):
        fail('--config is not a JSON object, such as {"rules": "putian"}.')
    return config

"""Options that several commands take."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from cardhall.cli.failure import fail
from cardhall.engine.values import Json


def _overriding_saved_database(context: typer.Context, given: Path | None) -> Path | None:
    """Another folder is another installation, so the settings file's servers are not its own."""
    saved = context.default_map or {}
    if given and data_folder(given).absolute() != data_folder(saved.get("data")).absolute():
        context.default_map = {
            k: v for k, v in saved.items() if k not in ("database_url", "redis_url")
        }
    return given


ConfigOption = Annotated[str, typer.Option(help="The game's config, as JSON.")]
DataOption = Annotated[
    Path | None,
    typer.Option(
        envvar="CARDHALL_DATA",
        help="The folder that holds the database.",
        show_default="your data folder",
        readable=False,
        is_eager=True,
        callback=_overriding_saved_database,
    ),
]
DatabaseUrlOption = Annotated[
    str | None,
    typer.Option(envvar="CARDHALL_DATABASE_URL", help="PostgreSQL, in place of the data folder."),
]


def data_folder(given: Path | str | None) -> Path:
    return Path(given or user_data_path("cardhall", appauthor=False)).expanduser()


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

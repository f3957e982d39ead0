"""Options that several commands take."""

import json
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.engine.values import Json

ConfigOption = Annotated[str, typer.Option(help="The game's config, as JSON.")]


def read_config(text: str) -> Json:
    try:
        config = json.loads(text)
    except (ValueError, RecursionError) as error:
        fail(f"--config is not JSON: {error}.")
    if not isinstance(config, dict):
        fail('--config is not a JSON object, such as {"rules": "putian"}.')
    return config

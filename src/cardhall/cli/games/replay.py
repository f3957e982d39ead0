"""`cardhall replay`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from cardhall.cli.failure import fail
from cardhall.engine import match
from cardhall.engine.errors import InvalidRecord
from cardhall.engine.values import Json


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as JSON.", readable=False)],
) -> None:
    """Check a round's record against the rules and its deal hash, and print it."""
    try:
        record = match.replay(_read(file)).record()
    except InvalidRecord as error:
        fail(f"{file}: {error}")
    typer.echo("\n".join(_describe(record)))


def _read(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())  # It finds a BOM and UTF-16 by itself.
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}.")
    except json.JSONDecodeError as error:
        fail(f"{file}, line {error.lineno}, column {error.colno}: not JSON ({error.msg}).")
    except UnicodeDecodeError as error:
        fail(f"{file}, byte {error.start}: not {error.encoding.upper()} text.")
    except (ValueError, RecursionError) as error:
        fail(f"{file}: not a record ({error}).")


def _describe(record: Json) -> list[str]:
    moves = [
        f"{index:5}  seat {event['seat']}  {event['action_type']} "
        f"{_words(list(event['action_data'].values()))}".rstrip()
        for index, event in enumerate(record["events"])
        if event["seat"] is not None
    ]
    result, proof = record["result"], record.get("proof")
    return [
        f"{record['game']}, {record['seats']} {'seat' if record['seats'] == 1 else 'seats'}",
        *_outline(record["config"], "  "),
        "Moves, by their place in `events`:",
        *moves,
        *(["Result:", *_outline(result, "  ")] if result else ["The round is not over."]),
        "Every event is legal.",
        f"The deal matches its hash, {proof['hash']}." if proof else "It has no deal hash.",
    ]


def _outline(fields: Json, indent: str) -> list[str]:
    lines = []
    for name, value in fields.items():
        if isinstance(value, list) and value and isinstance(value[0], list | dict):
            value = dict(enumerate(value))
        if isinstance(value, dict) and not str(name).isdigit():
            lines += [f"{indent}{name}:", *_outline(value, indent + "  ")]
        else:
            lines.append(f"{indent}{name}: {_words(value)}")
    return lines


def _words(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_words, value))
    if isinstance(value, dict):
        return ", ".join(f"{_words(name)} {_words(each)}" for name, each in value.items())
    plain = isinstance(value, str) and value.isprintable()
    return str(value) if plain else json.dumps(value)

"""Commands as bytes, for sending to another node."""

from collections.abc import Iterator
from functools import cache, reduce
from importlib import import_module
from operator import or_
from pkgutil import iter_modules
from typing import Any, cast, get_type_hints

import msgspec

from cardhall.tables import commands
from cardhall.tables.commands.base import Command


def encode_command(command: Command[Any]) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(command))


def decode_command(encoded: msgspec.Raw) -> Command[Any]:
    return cast(Command[Any], _decoder().decode(encoded))


@cache
def reply_type(kind: type[Command[Any]]) -> Any:
    return get_type_hints(kind.reply)["return"]


def forwarded_kinds() -> list[type[Command[Any]]]:
    """Every command in this package, so that a new one needs no registering."""
    for module in iter_modules(commands.__path__, f"{commands.__name__}."):
        import_module(module.name)
    return [kind for kind in _leaves(Command) if not kind.is_local]


def _leaves(kind: Any) -> Iterator[type[Command[Any]]]:
    for child in kind.__subclasses__():
        yield from _leaves(child) if child.__subclasses__() else [child]


@cache
def _decoder() -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(reduce(or_, forwarded_kinds()))

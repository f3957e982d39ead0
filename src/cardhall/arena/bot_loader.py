"""Loading a bot: a built-in level, or someone's own code with its arguments."""

import inspect
import json
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast, get_args

from cardhall.engine.conformance.faults import package_of
from cardhall.engine.errors import CardhallError
from cardhall.engine.game import Bot, BotLevel
from cardhall.engine.registry import bot
from cardhall.engine.values import Json

BotSpec = str | Callable[..., Any] | Bot
"""A name as on the command line, or the object that such a name would find."""
Factory = Callable[[int], Any]
"""From a seed, something with `choose` and perhaps `observe`."""

_CALLERS = ("cardhall", "pkgutil", "importlib")
_ARGUMENT = re.compile(r",(\w+)=([^,]*)")


class BotFailed(CardhallError):
    """A bot could not be loaded, crashed, or broke the rules."""


def factory_of(game: str, spec: BotSpec) -> Factory:
    return _load(game, spec) if isinstance(spec, str) else _as_factory(spec, name_of(spec), {})


def name_of(spec: BotSpec) -> str:
    """For reports and errors."""
    if isinstance(spec, partial):
        shown = (f"{k}={v}" for k, v in spec.keywords.items() if isinstance(v, str | float | int))
        return ",".join((name_of(spec.func), *shown))
    return spec if isinstance(spec, str) else getattr(spec, "__name__", type(spec).__name__)


@contextmanager
def running_bot_code(who: str) -> Iterator[None]:
    """A crash becomes `BotFailed`, with a message that starts with `who`."""
    try:
        with redirect_stdout(sys.stderr):  # Standard output is for the report.
            yield
    except (Exception, SystemExit) as error:
        raise BotFailed(f"{who} failed.\n{_traceback_of(error)}") from None


def _traceback_of(error: BaseException) -> str:
    """From the first frame of the bot's own, since the way there would not help its author."""
    frames = error.__traceback__
    while frames and package_of(frames.tb_frame) in _CALLERS:
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames or error.__traceback__)
    return "".join(lines).rstrip()


@cache
def _load(game: str, spec: str) -> Factory:
    name = spec.partition(",")[0]
    arguments = _read_arguments(name, spec.removeprefix(name))
    if name in get_args(BotLevel):
        if arguments:
            raise BotFailed(f"The bot {name} takes no arguments.")
        return partial(bot, game, cast(BotLevel, name))
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    if name.partition(":")[0].endswith(".py"):
        raise BotFailed(f"Name the module without .py: {spec.replace('.py', '', 1)}.")
    try:
        with redirect_stdout(sys.stderr):
            found = resolve_name(name)
    except (Exception, SystemExit) as error:  # Importing runs its author's code.
        if _is_from_a_module(error):
            raise BotFailed(f"Cannot load the bot {name!r}.\n{_traceback_of(error)}") from None
        raise BotFailed(
            f"Cannot load the bot {name!r}: {error!r}. "
            f"A bot is {', '.join(get_args(BotLevel))}, or module:factory."
        ) from None
    return _as_factory(found, name, arguments)


def _is_from_a_module(error: BaseException) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_code.co_name == "<module>" for frame, _ in frames)


def _read_arguments(name: str, text: str) -> Json:
    """From `,name=value,name=value`. A value is JSON, which may hold commas, or else plain text."""
    arguments: Json = {}
    while text:
        found = _ARGUMENT.match(text)
        if not found:
            raise BotFailed(f"Give the bot its arguments as {name},name=value, not as {text!r}.")
        key, value, end = found[1], found[2], found.end()
        if key in arguments:
            raise BotFailed(f"The bot {name} is given {key} twice.")
        with suppress(ValueError, RecursionError):
            decoded, json_end = json.JSONDecoder().raw_decode(text, found.start(2))
            if text[json_end : json_end + 1] in ("", ","):
                value, end = decoded, json_end
        arguments[key], text = value, text[end:]
    return arguments


def _as_factory(found: Any, name: str, arguments: Json) -> Factory:
    if not callable(found):
        if not hasattr(found, "choose"):
            raise BotFailed(f"{name} is not a factory, and has no choose(view).")
        if arguments:
            raise BotFailed(f"{name} is not a factory, so it takes no arguments.")
        return lambda _: found
    try:
        signature = inspect.signature(found)
    except (TypeError, ValueError) as error:
        raise BotFailed(f"Cannot load the bot {name!r}: {error}.") from None
    takes_seed = "seed" in signature.parameters

    def keywords(seed: int) -> Json:
        # A copy, so that what one bot does to a list cannot reach the next.
        return ({"seed": seed} if takes_seed else {}) | deepcopy(arguments)

    try:
        signature.bind_partial(**arguments)
    except TypeError as error:
        raise BotFailed(f"The bot {name}{signature} {error}.") from None
    try:
        signature.bind(**keywords(0))
    except TypeError as error:
        raise BotFailed(
            f"{name} is not a factory, or lacks an argument ({error}). "
            f"Give arguments as {name},name=value. "
            "For a module that has choose(view), name the module alone. "
            "A policy over observations needs rl.policy_bot."
        ) from None
    return lambda seed: found(**keywords(seed))

"""Loading a bot by name: a built-in level, or someone's own code."""

import inspect
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast, get_args

from cardhall.engine.errors import CardhallError
from cardhall.engine.game import BotLevel
from cardhall.engine.registry import bot

Factory = Callable[[int], Any]
"""From a seed, something with `choose` and perhaps `observe`."""


class BotFailed(CardhallError):
    """A bot could not be loaded, crashed, or broke the rules."""


@cache
def factory_of(game: str, name: str) -> Factory:
    if name in get_args(BotLevel):
        return partial(bot, game, cast(BotLevel, name))
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    if name.partition(":")[0].endswith(".py"):
        raise BotFailed(f"Name the module without .py: {name.replace('.py', '', 1)}.")
    try:
        with redirect_stdout(sys.stderr):
            found = resolve_name(name)
        signature = inspect.signature(found) if callable(found) else None
    except Exception as error:  # Importing runs its author's code.
        raise BotFailed(
            f"Cannot load the bot {name!r}: {error!r}. "
            f"A bot is {', '.join(get_args(BotLevel))}, or module:factory."
        ) from None
    if signature is None:
        if not hasattr(found, "choose"):
            raise BotFailed(f"{name} is not a factory, and has no choose(view).")
        return lambda _: found
    takes_seed = "seed" in signature.parameters
    try:
        signature.bind(**({"seed": 0} if takes_seed else {}))
    except TypeError:
        raise BotFailed(
            f"{name} is not a factory, which takes `seed` or nothing. "
            "For a module that has choose(view), name the module alone."
        ) from None
    return lambda seed: found(seed=seed) if takes_seed else found()

"""Finds games by name. The built-in ones are entry points like any other."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from traceback import walk_tb
from typing import Any, get_args

from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.game import Bot, BotLevel, Game
from cardhall.engine.rng import Seed, make_rng

ENTRY_POINT_GROUP = "cardhall.games"
_MEMBERS = [name for name in (*Game.__annotations__, *vars(Game)) if not name.startswith("_")]


def game_names() -> list[str]:
    return sorted(_entry_points())


def built_in_names() -> list[str]:
    return [name for name in game_names() if _is_built_in(_entry_points()[name])]


def find_game(name: str) -> Game[Any]:
    if not isinstance(name, str) or name not in _entry_points():
        raise InvalidConfig(f"There is no game {name!r}. The games are: {', '.join(game_names())}.")
    if isinstance(loaded := _load(name), str):
        raise InvalidConfig(loaded)
    return loaded


def is_available(name: str) -> bool:
    return name in _entry_points() and not isinstance(_load(name), str)


def plug_in_faults() -> list[str]:
    """A sentence for each installed game that cannot be used."""
    faults = []
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        if entry.value != (holder := _entry_points()[entry.name]).value:
            faults.append(_fault(entry, f"{_package(holder)} has a game of that name"))
        elif not _is_built_in(entry) and isinstance(loaded := _load(entry.name), str):
            faults.append(loaded)
    return faults


def bot(game: str, level: BotLevel, seed: Seed | None = None) -> Bot:
    """Returns a `Bot` for one seat of `game`, at the level `easy`, `normal` or `hard`.

    With a `seed`, its random choices are the same each time.
    """
    if level not in (levels := get_args(BotLevel)):
        raise InvalidConfig(f"There is no bot level {level!r}. The levels: {', '.join(levels)}.")
    return find_game(game).bot(level, make_rng(seed))


@cache
def _entry_points() -> dict[str, EntryPoint]:
    found = sorted(entry_points(group=ENTRY_POINT_GROUP), key=_is_built_in)
    return {entry.name: entry for entry in found}  # So no plug-in takes a built-in game's name.


@cache
def _load(name: str) -> Game[Any] | str:
    """The game, or why not."""
    entry = _entry_points()[name]
    try:
        game: Game[Any] = entry.load()()
        missing = [member for member in _MEMBERS if not hasattr(game, member)]
        if not hasattr(game, "hint") and not hasattr(game, "advise"):
            missing.append("hint")
        if missing:
            return _fault(entry, f"it lacks {', '.join(missing)}")
        capabilities_of(game)
    except (Exception, SystemExit) as error:
        return _fault(entry, f"{type(error).__name__}: {error}{_own_line(entry, error)}")
    return game if game.name == name else _fault(entry, f"it calls itself {game.name!r}")


def _fault(entry: EntryPoint, cause: str) -> str:
    return f"The game {entry.name}, of {_package(entry)}, does not load: {cause}."


def _own_line(entry: EntryPoint, error: BaseException) -> str:
    """A `SyntaxError` has no such frame, and names its own line."""
    package, place = entry.module.partition(".")[0], ""
    for frame, line in walk_tb(error.__traceback__):
        module = frame.f_globals.get("__name__", "")
        if module != __name__ and module.partition(".")[0] == package:
            place = f" ({frame.f_code.co_filename}, line {line})"
    return place


def _package(entry: EntryPoint) -> str:
    return f"the package {entry.dist.name if entry.dist else entry.module}"


def _is_built_in(entry: EntryPoint) -> bool:
    return entry.module.startswith("cardhall.games.")

"""`cardhall check`."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import Annotated, Any

import typer

from cardhall.cli.failure import fail
from cardhall.cli.games.other_process import check_in_other_process
from cardhall.engine import gameplay_schema
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.conformance import Nonconformance, check_game
from cardhall.engine.conformance.declarations import option_trials
from cardhall.engine.conformance.faults import describe_crash
from cardhall.engine.errors import CardhallError, InvalidConfig
from cardhall.engine.game import MOST_SEATS, Game
from cardhall.engine.match import Match
from cardhall.engine.registry import find_game


def check(
    name: Annotated[str, typer.Argument(metavar="GAME", help="Such as memory_match.")],
    rounds: Annotated[int, typer.Option(min=1, help="Random rounds for conformance.")] = 10,
) -> None:
    """Check a game's gameplay schema, its test cases, and that it keeps the contract of a game."""
    try:
        game = find_game(name)
        schema = gameplay_schema.read_pgs(game, gameplay_schema.folder_of(game))
    except CardhallError as error:
        fail(str(error))
    typer.echo(f"ok      {gameplay_schema.PGS_FILE} and {gameplay_schema.MANIFEST_FILE}")
    passes = [
        _passes(game, case.name, partial(gameplay_schema.run_case, name, case))
        for case in schema.test_cases
    ]
    conformance = partial(check_game, game, range(rounds))
    passes.append(_passes(game, f"conformance, {rounds} rounds", conformance))
    if all(passes):  # Or the rest would most likely repeat a fault.
        passes += [_passes(game, *each) for each in _further_checks(game, rounds)]
    if not capabilities_of(game).redeal_unseen and capabilities_of(game).hides_nothing:
        typer.echo("skipped secrecy, because the game declares that it hides nothing")
    if not all(passes):
        fail(f"{passes.count(False)} of {len(passes)} checks of {name} failed.")


def _further_checks(game: Game[Any], rounds: int) -> Iterator[tuple[str, Callable[[], None]]]:
    seeds = range(ceil(rounds / 5))
    for seats in range(1, MOST_SEATS + 1):
        if seats != game.default_seats and not _refuses(game, seats):
            yield f"conformance, a table of {seats}", partial(check_game, game, seeds, seats=seats)
    for config, seats in option_trials(game):
        title = f"conformance, with {json.dumps(config, ensure_ascii=False)}"
        yield title, partial(check_game, game, [0], config, seats)
    yield "the same rounds in a new process", partial(check_in_other_process, game.name)


def _refuses(game: Game[Any], seats: int) -> bool:
    try:
        Match(game.name, seats=seats, seed=0)
    except Exception as error:  # The check at that table reports any other.
        return isinstance(error, InvalidConfig)
    return False


def _passes(game: Game[Any], title: str, run: Callable[[], None]) -> bool:
    try:
        run()
    except Nonconformance as error:
        typer.echo(f"FAILED  {title}: {error}")
    except (Exception, SystemExit) as error:  # A crash in a test case fails that one alone.
        typer.echo(f"FAILED  {title}: seed 0: {describe_crash(game, error)}")
    else:
        typer.echo(f"ok      {title}")
        return True
    return False

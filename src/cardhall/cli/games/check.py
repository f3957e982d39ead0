"""`cardhall check`."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from cardhall.cli.failure import fail
from cardhall.engine import gameplay_schema
from cardhall.engine.conformance import Nonconformance, check_game
from cardhall.engine.errors import CardhallError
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
        _passes(case.name, partial(gameplay_schema.run_case, name, case))
        for case in schema.test_cases
    ]
    passes.append(
        _passes(f"conformance, {rounds} rounds", partial(check_game, game, range(rounds)))
    )
    if not all(passes):
        fail(f"{passes.count(False)} of {len(passes)} checks of {name} failed.")


def _passes(title: str, run: Callable[[], None]) -> bool:
    try:
        run()
    except Exception as error:  # A game that crashes fails this check, not the rest.
        cause = error if isinstance(error, Nonconformance) else repr(error)
        typer.echo(f"FAILED  {title}: {cause}")
        return False
    typer.echo(f"ok      {title}")
    return True

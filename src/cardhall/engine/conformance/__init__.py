"""The checks that every game must pass, run on rounds of random play."""

from collections.abc import Iterable
from typing import Any, get_args

from cardhall.engine.conformance import secrecy
from cardhall.engine.conformance.declarations import check_encoder
from cardhall.engine.conformance.faults import Nonconformance
from cardhall.engine.conformance.next_round import check_later_rounds, checked_next_config
from cardhall.engine.conformance.random_round import RandomRound
from cardhall.engine.conformance.trial import Trial
from cardhall.engine.game import BotLevel, Game
from cardhall.engine.values import Json

__all__ = ["Nonconformance", "check_game"]


def check_game(
    game: Game[Any], seeds: Iterable[int], config: Json | None = None, seats: int | None = None
) -> None:
    """Plays a random round for each seed, and raises `Nonconformance` at the first fault.

    `game` is an instance of a game's class, and need not be installed.
    """
    secrecy.check_declaration(game)
    for number, seed in enumerate(seeds):
        with Trial(game, seed, config, seats) as trial:
            trial.run()
            following = checked_next_config(trial)
        if number:
            continue
        secrecy.check_redeal_matters(game, seed, config, seats)
        secrecy.check_hands_are_redealt(game, seed, config, seats)
        with RandomRound(game, seed, config, seats) as dealt:
            secrecy.check_deal_keys(dealt)
        with Trial(game, seed, following, seats, note="in the round from next_config") as second:
            second.run()
        check_later_rounds(trial, following)
        with RandomRound(game, seed, config, seats) as played:
            check_encoder(played)
        for level in get_args(BotLevel):
            with Trial(game, seed, config, seats, note=f"with {level} bots") as trial:
                trial.run_bots(level)

"""Decisions a second in random play, with the acting seat's view built at each, beside two peers.

Prints one JSON object as its last line.
"""

import json
import time
from collections.abc import Callable
from importlib import import_module
from itertools import count
from random import Random

import cardhall
from bench.common.figures import ratios, spread

RUNS = 7
SECONDS = 2.0

PlayRound = Callable[[], int]
"""Deals and plays a round, and gives the number of decisions."""


def four_color(rng: Random) -> PlayRound:
    seeds = count()

    def play() -> int:
        match, decisions = cardhall.Match("four_color", seed=next(seeds)), 0
        while match.result is None:
            if seats := match.waiting_for():
                match.act(seats[0], rng.choice(match.view(seats[0])["legal_actions"]))
                decisions += 1
            else:
                match.tick()
        return decisions

    return play


def rlcard_mahjong(rng: Random) -> PlayRound:
    env = import_module("rlcard").make("mahjong", config={"seed": 0})

    def play() -> int:
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play


def openspiel_gin_rummy(rng: Random) -> PlayRound:
    game = import_module("pyspiel").load_game("gin_rummy")

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                decisions += 1
            state.apply_action(rng.choice(state.legal_actions()))  # Every card is as likely.
        return decisions

    return play


def rate(play: PlayRound) -> float:
    began, decisions = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        decisions += play()
    return decisions / spent


def main() -> None:
    rng = Random(0)
    players = {
        "cardhall": four_color(rng),
        "rlcard": rlcard_mahjong(rng),
        "openspiel": openspiel_gin_rummy(rng),
    }
    runs = [{name: rate(play) for name, play in players.items()} for _ in range(RUNS + 1)][1:]
    rates = {name: [run[name] for run in runs] for name in players}
    report: dict[str, object] = {"decisions_a_second": {n: spread(r) for n, r in rates.items()}}
    for peer in ("rlcard", "openspiel"):
        report |= ratios(f"times_{peer}", rates["cardhall"], rates[peer])
    print(json.dumps(report))


if __name__ == "__main__":
    main()

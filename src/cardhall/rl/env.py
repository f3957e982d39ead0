"""Any game as a PettingZoo AEC environment with action masks. It needs the `rl` extra."""

import json
from collections.abc import Callable, Mapping
from operator import attrgetter
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardhall.arena.bot_loader import BotFailed, BotSpec, factory_of, name_of
from cardhall.arena.observer import Observer
from cardhall.engine.errors import IllegalAction, InvalidConfig
from cardhall.engine.match import Match
from cardhall.engine.rng import Seed
from cardhall.engine.values import Json
from cardhall.rl.encoding import ActionTable, encoder_of, observation_of, remembers
from cardhall.rl.seeding import generator

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        "cardhall.rl needs PettingZoo. In Cardhall's folder, run: pip install '.[rl]'"
    ) from error

MOST_STEPS = 10_000
MOST_DEALS_A_RESET = 100

Bots = BotSpec | Mapping[int, BotSpec] | None


def env(
    game: str,
    config: Json | None = None,
    seats: int | None = None,
    render_mode: str | None = None,
    *,
    bots: Bots = None,
) -> AECEnv:
    """Returns a PettingZoo AEC environment for a game.

    An episode is one round, and its rewards come at its end. `config` and `seats` are as for
    `Match`, and the only `render_mode` is `ansi`. `bots` is an arena bot for every seat but 0, or a
    dict from seats to arena bots. The seats that have no bot are the agents.
    """
    return _InOrder(_Env(game, config, seats, render_mode, bots))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's checks, without eight slow calls of its `__getattr__` at each decision."""

    # Before a reset these raise AttributeError, and then `__getattr__` says why.
    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class _Env(AECEnv):  # type: ignore[misc]
    def __init__(
        self, game: str, config: Json | None, seats: int | None, render_mode: str | None, bots: Bots
    ) -> None:
        super().__init__()
        self._new_encoder = encoder_of(game)
        if render_mode not in (None, "ansi"):
            raise InvalidConfig(f"The only render_mode is 'ansi', not {render_mode!r}.")
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self._set_up, self._rng = (game, config, seats), Random()
        self.match = Match(game, config, seats)
        seats = self.match.seats
        self._specs = _by_seat(bots, seats)
        self._factories = {seat: factory_of(game, spec) for seat, spec in self._specs.items()}
        self._seat_of = {_agent(seat): seat for seat in range(seats) if seat not in self._specs}
        self.possible_agents = list(self._seat_of)
        encoder = self._new_encoder(view := self.match.view(0))
        self._table = ActionTable(encoder)
        self.actions = self._table.actions
        size, choices = len(encoder.encode(view)), len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(choices) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, encoder.highest, (size,), np.int16),
                action_mask=spaces.Box(0, 1, (choices,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, encoder.highest, (seats * size,), np.int16)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: Seed | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._rng = generator(seed)
        # An episode must start with a decision, and bots can end a round before an agent has one.
        for _ in range(MOST_DEALS_A_RESET):
            self._deal(self._rng.getrandbits(128))
            self._run_to_a_decision()
            if not self._bots or not self._is_done(self.agent_selection):
                return
        raise InvalidConfig(f"In {MOST_DEALS_A_RESET} rounds, the bots left no agent a decision.")

    def step(self, action: int | None) -> None:
        if self._is_done(self.agent_selection):
            self._was_dead_step(action)
            return
        seat = self._seat_of[self.agent_selection]
        self.match.act(seat, self.actions[self._table.number(action)])
        self._steps += 1
        self._run_to_a_decision()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.match.view(seat := self._seat_of[agent])
        observation = observation_of(self._encoders[seat], view)
        return {"observation": observation, "action_mask": self._table.mask(view)}

    def state(self) -> NDArray[np.int16]:
        """The observation of every seat, a bot's too, in the order of the seats."""
        seats = enumerate(self._encoders)
        return np.concatenate([observation_of(each, self.match.view(n)) for n, each in seats])

    def render(self) -> str | None:
        return json.dumps(self.match.view(None), ensure_ascii=False) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing open."""

    def _deal(self, seed: int) -> None:
        self.match = Match(*self._set_up, seed=seed)
        self._encoders = [self._new_encoder(self.match.view(n)) for n in range(self.match.seats)]
        # The bots' seeds take nothing from `_rng`, so a seed gives the same deals without them.
        self._bots = {
            seat: factory(Random(f"{seed} {seat}").getrandbits(32))
            for seat, factory in self._factories.items()
        }
        self._watchers: list[tuple[int, Callable[[Json], object]]] = [
            *((n, each.encode) for n, each in enumerate(self._encoders) if remembers(each)),
            *((n, Observer(b.observe)) for n, b in self._bots.items() if hasattr(b, "observe")),
        ]
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self.agent_selection, self._steps = self.agents[0], 0

    def _is_done(self, agent: str) -> bool:
        return self.terminations[agent] or self.truncations[agent]

    def _run_to_a_decision(self) -> None:
        match = self.match
        while match.result is None:
            for seat, show in self._watchers:
                show(match.view(seat))
            if not (waiting := match.waiting_for()):
                match.tick()
                continue
            if (seat := waiting[0]) not in self._bots:
                self.agent_selection = _agent(seat)
            elif self._steps < MOST_STEPS:
                self._play_bot(seat)
                continue
            if self._steps >= MOST_STEPS:
                self.truncations = dict.fromkeys(self.agents, True)
            return
        for agent, seat in self._seat_of.items():
            encoder, view = self._encoders[seat], match.view(seat)
            if remembers(encoder):
                encoder.encode(view)
            self.rewards[agent] = encoder.reward(view)
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def _play_bot(self, seat: int) -> None:
        action = self._bots[seat].choose(self.match.view(seat))
        try:
            self.match.act(seat, action)
        except IllegalAction as error:  # Which would say that the agent's own step changed nothing.
            who = f"In seat {seat}, the bot {name_of(self._specs[seat])}"
            raise BotFailed(f"{who} chose an illegal action. {error}") from None
        self._steps += 1


def _agent(seat: int) -> str:
    return f"player_{seat}"


def _by_seat(bots: Bots, seats: int) -> dict[int, BotSpec]:
    if bots is None:
        return {}
    if isinstance(bots, list | tuple):
        raise InvalidConfig("bots is one bot, or a dict from seats to bots, such as {1: 'hard'}.")
    if not isinstance(bots, Mapping):
        return dict.fromkeys(range(1, seats), bots)
    for seat in bots:
        if seat not in range(seats):
            raise InvalidConfig(f"There is no seat {seat!r}: the seats are 0 to {seats - 1}.")
    if len(bots) == seats:
        raise InvalidConfig("Every seat has a bot. Leave at least one for an agent.")
    return {seat: bots[seat] for seat in range(seats) if seat in bots}

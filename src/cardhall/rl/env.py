"""Any game as a PettingZoo AEC environment with action masks. It needs the `rl` extra."""

import json
from random import Random
from typing import Any

import numpy as np

from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import IllegalAction, InvalidConfig
from cardhall.engine.match import Match
from cardhall.engine.registry import find_game
from cardhall.engine.values import Json, to_json

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        "cardhall.rl needs PettingZoo. In Cardhall's folder, run: pip install '.[rl]'"
    ) from error

MOST_STEPS = 10_000


def env(
    game: str, config: Json | None = None, seats: int | None = None, render_mode: str | None = None
) -> AECEnv:
    """Returns a PettingZoo AEC environment for a game.

    An episode is one round, and its rewards come at its end. `config` and `seats` are as for
    `Match`, and the only `render_mode` is `ansi`.
    """
    return OrderEnforcingWrapper(_Env(game, config, seats, render_mode))


class _Env(AECEnv):  # type: ignore[misc]
    def __init__(
        self, game: str, config: Json | None, seats: int | None, render_mode: str | None
    ) -> None:
        super().__init__()
        new_encoder = capabilities_of(find_game(game)).encoder
        if new_encoder is None:
            raise InvalidConfig(f"The game {game} has no encoding as numbers.")
        if render_mode not in (None, "ansi"):
            raise InvalidConfig(f"The only render_mode is 'ansi', not {render_mode!r}.")
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self._new_encoder, self._set_up, self._rng = new_encoder, (game, config, seats), Random()
        self.match = Match(game, config, seats)
        self.possible_agents = [f"player_{seat}" for seat in range(self.match.seats)]
        encoder = new_encoder(view := self.match.view(0))
        self.actions: list[Json] = to_json(encoder.actions)
        self._numbers = {_key(action): number for number, action in enumerate(self.actions)}
        size, choices = len(encoder.encode(view)), len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(choices) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, encoder.highest, (size,), np.int16),
                action_mask=spaces.Box(0, 1, (choices,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self.match = Match(*self._set_up, seed=self._rng.getrandbits(128))
        self.agents = self.possible_agents.copy()
        self._encoders = [self._new_encoder(self.match.view(n)) for n in range(self.match.seats)]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self.agent_selection, self._steps = self.agents[0], 0
        self._run_to_a_decision()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not self.action_space(self.agent_selection).contains(action):
            raise IllegalAction(f"The actions are 0 to {len(self.actions) - 1}, not {action!r}.")
        self.match.act(self.possible_agents.index(self.agent_selection), self.actions[action])
        self._steps += 1
        self._run_to_a_decision()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(len(self.actions), np.int8)
        view = self.match.view(seat)
        mask[[self._numbers[_key(action)] for action in view["legal_actions"]]] = 1
        numbers = np.array(self._encoders[seat].encode(view), np.int16)
        return {"observation": numbers, "action_mask": mask}

    def render(self) -> str | None:
        return json.dumps(self.match.view(None), ensure_ascii=False) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing open."""

    def _run_to_a_decision(self) -> None:
        while True:
            for seat, encoder in enumerate(self._encoders):
                encoder.encode(self.match.view(seat))
            if self.match.result is not None or self.match.waiting_for():
                break
            self.match.tick()
        if self.match.result is not None:
            for seat, (agent, encoder) in enumerate(zip(self.agents, self._encoders, strict=True)):
                self.rewards[agent] = encoder.reward(self.match.view(seat))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, self._steps >= MOST_STEPS)
            self.agent_selection = self.agents[self.match.waiting_for()[0]]


def _key(action: Json) -> str:
    return json.dumps(action, sort_keys=True)

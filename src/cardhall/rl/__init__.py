"""Games as environments for reinforcement learning. They need the `rl` extra."""

from cardhall.engine.batched import Step
from cardhall.rl.batch import Batch, batch
from cardhall.rl.env import env
from cardhall.rl.policy import policy_bot

__all__ = ["Batch", "Step", "batch", "env", "policy_bot"]

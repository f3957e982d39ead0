"""Any game as a PettingZoo AEC environment with action masks. It needs the `rl` extra."""

from cardhall.rl.env import env
from cardhall.rl.policy import policy_bot

__all__ = ["env", "policy_bot"]

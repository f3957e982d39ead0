"""Any game as a PettingZoo AEC environment with action masks. It needs the `rl` extra."""

from cardhall.rl.env import env

__all__ = ["env"]

"""Bots against each other on duplicate deals. `cardhall arena` is its command."""

from cardhall.arena.bot_loader import BotFailed
from cardhall.arena.contest import run

__all__ = ["BotFailed", "run"]

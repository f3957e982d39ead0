"""What a game's package may import. See "Writing a game" in the manual."""

from cardhall.engine.conformance import Nonconformance, check_game
from cardhall.engine.events import Action, Event, Timer
from cardhall.engine.game import BotLevel, Game
from cardhall.engine.values import Json

__all__ = ["Action", "BotLevel", "Event", "Game", "Json", "Nonconformance", "Timer", "check_game"]

"""The types and checks for writing a game. See "Writing a game" in the manual."""

from cardhall.engine.conformance import Nonconformance, check_game
from cardhall.engine.events import Action, Event, Timer
from cardhall.engine.game import Advice, BotLevel, Encoder, Game, ReviewFinding
from cardhall.engine.options import Option
from cardhall.engine.values import Json

__all__ = [
    "Action",
    "Advice",
    "BotLevel",
    "Encoder",
    "Event",
    "Game",
    "Json",
    "Nonconformance",
    "Option",
    "ReviewFinding",
    "Timer",
    "check_game",
]

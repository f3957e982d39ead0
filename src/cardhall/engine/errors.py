"""The ways in which the library refuses."""


class CardhallError(Exception):
    """The base class of every exception with which the library refuses something."""


class InvalidConfig(CardhallError, ValueError):
    """The game or bot level is unknown, or the game refuses this config or number of seats."""


class IllegalAction(CardhallError, ValueError):
    """The action is not one of the seat's legal actions. Nothing has changed."""


class OutOfTurn(IllegalAction):
    """A kind of `IllegalAction`: the seat has no legal action at all just now."""


class InvalidRecord(CardhallError, ValueError):
    """A record or a saved state is malformed, or breaks the rules. The message names the place."""


class InvalidDeck(CardhallError, ValueError):
    """A word list cannot be read. `cause` is one word, for a client to translate."""

    def __init__(self, message: str, line: int | None = None, cause: str = "not_text") -> None:
        super().__init__(message if line is None else f"Line {line}: {message}")
        self.line = line
        self.cause = cause


class InvalidHand(CardhallError, ValueError):
    """No seat could hold these cards.

    `cause` is a short code for the fault, and `facts` has its details, so that a client can put it
    into its own words.
    """

    def __init__(self, message: str, cause: str = "malformed", **facts: object) -> None:
        super().__init__(message)
        self.cause = cause
        self.facts = facts

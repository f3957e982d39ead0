"""The ways in which the library refuses."""


class CardhallError(Exception):
    """The base of every refusal."""


class InvalidConfig(CardhallError, ValueError):
    """No round can be played with this game, config or number of seats."""


class IllegalAction(CardhallError, ValueError):
    """The action is not one of the seat's legal actions. Nothing has changed."""


class OutOfTurn(IllegalAction):
    """The seat has no legal action at all just now."""


class InvalidRecord(CardhallError, ValueError):
    """A record or a saved state is malformed, or is not what the rules produce."""


class InvalidDeck(CardhallError, ValueError):
    """A word list cannot be read. `cause` is one word, for a client to translate."""

    def __init__(self, message: str, line: int | None = None, cause: str = "not_text") -> None:
        super().__init__(message if line is None else f"Line {line}: {message}")
        self.line = line
        self.cause = cause


class InvalidHand(CardhallError, ValueError):
    """No seat could hold these cards. `cause` and `facts` are for a client to put into words."""

    def __init__(self, message: str, cause: str = "malformed", **facts: object) -> None:
        super().__init__(message)
        self.cause = cause
        self.facts = facts

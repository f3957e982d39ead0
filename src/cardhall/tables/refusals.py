"""Why a table says no. The code is for programs, the message for people."""


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Invalid(Refusal):
    """The request could never succeed."""


class Forbidden(Refusal):
    """Someone else could do this."""


class NotFound(Refusal):
    """There is no such thing."""


class Conflict(Refusal):
    """The table is not in a position to do this now."""


class TooMany(Refusal):
    """A limit has been reached."""

    def __init__(self, code: str, message: str, retry_seconds: float | None = None) -> None:
        super().__init__(code, message)
        self.retry_seconds = retry_seconds


class Unplayable(Conflict):
    """The table cannot be rebuilt from its log."""

    def __init__(self, message: str) -> None:
        super().__init__("game_unavailable", message)

"""Why a table says no. The code is for programs, the message for people."""


class Refusal(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Invalid(Refusal):
    """The request could never succeed."""


class Unauthorized(Refusal):
    """The request has no sign-in that is known."""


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


def not_member() -> Forbidden:
    """Also for a circle that does not exist, so that an outsider learns nothing."""
    return Forbidden("not_member", "That belongs to a circle of which you are not a member.")

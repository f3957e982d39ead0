"""On whose authority a write is made. The store checks it in the transaction that writes.

A request can wait a long time, for its body or in a queue. Its sender may meanwhile be signed out,
banned or deleted.
"""

from msgspec import Struct


class ByHost(Struct, frozen=True):
    """A command in the host's terminal, which is always allowed."""


class ByNewcomer(Struct, frozen=True):
    """Allowed while sign-ups are open, or with an invitation unless they are closed."""

    invitation: str | None = None
    """The code in a circle's link, or the id in that of an unfinished table."""


class ByUser(Struct, frozen=True):
    user_id: str
    token: str
    even_if_banned: bool = False
    as_admin: bool = False


Permit = ByHost | ByNewcomer | ByUser

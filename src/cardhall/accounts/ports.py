"""What accounts need from a database, and from the rest of the server."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol

from cardhall.accounts.model import Member, PendingTransfer
from cardhall.accounts.permits import Permit
from cardhall.common.user import User


class Users(Protocol):
    async def add_guest(self, permit: Permit, username: str, *, is_bot: bool = False) -> Member: ...

    async def find(self, user_id: str) -> Member | None: ...

    async def find_account(self, username: str) -> Member | None: ...

    async def rename(self, permit: Permit, user_id: str, username: str) -> Member: ...

    async def register(
        self, permit: Permit, user_id: str, username: str, password_hash: str
    ) -> Member: ...

    async def set_password(
        self, permit: Permit, user_id: str, password_hash: str, kept_token: str = ""
    ) -> Member: ...

    async def set_avatar(self, permit: Permit, user_id: str, image: bytes | None) -> Member: ...

    async def set_standing(self, permit: Permit, user_id: str, **standing: bool) -> Member: ...


class Tokens(Protocol):
    async def issue(
        self, member: Member, user_agent: str, *, even_if_banned: bool = False
    ) -> str: ...

    async def revoke(self, token: str) -> None: ...

    async def revoke_others(
        self, permit: Permit, user_id: str, kept_token: str, device_id: str | None
    ) -> None: ...


class Transfers(Protocol):
    async def find(self, code: str) -> PendingTransfer: ...

    async def redeem(self, code: str, user_agent: str) -> tuple[str, Member]: ...


class Eraser(Protocol):
    async def check(self, permit: Permit) -> None: ...

    async def erase(self, user_id: str) -> None:
        """All that the domains have declared to be one user's alone, in one transaction."""

    async def purge_files(self) -> None: ...


class Passwords(Protocol):
    async def hash(self, password: str) -> str: ...

    async def is_right(
        self, password: str, password_hash: str | None, address: str, target: Hashable
    ) -> bool: ...


class Connections(Protocol):
    async def close_revoked(self, user_id: str) -> None:
        """Close each open stream whose token has gone, or whose user is banned."""


class Tables(Protocol):
    async def refresh_user(self, user: User) -> None: ...

    async def remove_from_all_tables(self, user: User) -> None: ...

    async def delete_solo_tables(self, user: User) -> None: ...

    async def withhold_hands(self, user: User) -> None: ...


@dataclass(frozen=True)
class Ports:
    users: Users
    tokens: Tokens
    transfers: Transfers
    eraser: Eraser
    passwords: Passwords
    connections: Connections
    tables: Tables

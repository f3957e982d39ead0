"""Users as only they and the server know them, and their sign-ins."""

from typing import Literal

from msgspec import Struct, structs

from cardhall.accounts.permits import ByUser
from cardhall.common.user import User

SignUps = Literal["open", "invited", "closed"]
"""Who may become a guest: anyone, whoever has an invitation, or nobody."""
TransferPurpose = Literal["device", "home_screen"]
"""A user can have one code for each. On iOS, a home-screen icon has storage of its own."""


class Account(User, frozen=True):
    """A user as they see themselves."""

    has_password: bool
    is_admin: bool


class Member(Struct, frozen=True):
    user: User
    password_hash: str | None
    is_admin: bool
    banned: bool
    created_at: float
    seen_at: float

    @property
    def account(self) -> Account:
        has_password = self.password_hash is not None
        return Account(
            **structs.asdict(self.user), has_password=has_password, is_admin=self.is_admin
        )


class Identity(Struct, frozen=True):
    """Who sent a request, and from where."""

    member: Member
    token: str
    address: str

    @property
    def user(self) -> User:
        return self.member.user

    def permit(self, *, even_if_banned: bool = False, as_admin: bool = False) -> ByUser:
        return ByUser(self.user.id, self.token, even_if_banned, as_admin)


class Session(Struct, frozen=True):
    token: str
    user: Account


class Device(Struct, frozen=True):
    id: str
    user_agent: str
    """As the browser gave it when it signed in."""
    created_at: float
    seen_at: float
    """To within an hour."""
    is_current: bool


class Transfer(Struct, frozen=True):
    """A one-time code that signs another device in."""

    code: str
    expires_in_seconds: int


class PendingTransfer(Struct, frozen=True):
    user_id: str
    admin_id: str | None

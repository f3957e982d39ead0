"""What clients send to the routes for accounts and admins."""

from typing import Annotated

from msgspec import Meta

from cardhall.accounts.model import SignUps, TransferPurpose
from cardhall.accounts.names import as_shown, shows_as_nothing
from cardhall.api.http.bodies import Body, Id, Name, Secret, one_line

NewPassword = Annotated[str, Meta(min_length=8, max_length=200)]


class NameBody(Body):
    username: Name

    def __post_init__(self) -> None:
        self.username = as_shown(one_line(self.username, "username"))
        if shows_as_nothing(self.username):
            raise ValueError("`username` is empty, or shows as nothing")


class GuestBody(NameBody):
    invitation: Id | None = None
    """The circle's code or the table's id, from the link that the newcomer opened."""


class SignInBody(Body):
    username: Name
    password: Secret
    even_if_banned: bool = False
    """The token of a banned user serves only to download or delete their data."""

    def __post_init__(self) -> None:
        self.username = one_line(self.username, "username")


class RegisterBody(NameBody):
    password: NewPassword


class PasswordBody(Body):
    old_password: Secret
    new_password: NewPassword


class DeletionBody(Body):
    password: Secret = ""


class DeviceBody(Body):
    device_id: Id | None = None


class BanBody(Body):
    banned: bool


class SignUpsBody(Body):
    """One of the two."""

    sign_ups: SignUps | None = None
    open: bool | None = None

    def __post_init__(self) -> None:
        if (self.sign_ups is None) == (self.open is None):
            raise ValueError("give either `sign_ups` or `open`")

    @property
    def choice(self) -> SignUps:
        return self.sign_ups or ("open" if self.open else "closed")


class TransferBody(Body):
    purpose: TransferPurpose = "device"


class CodeBody(Body):
    code: Id

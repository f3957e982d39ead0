"""What clients send to the routes for accounts and admins."""

from cardhall.accounts.model import SignUps, TransferPurpose
from cardhall.accounts.names import as_shown, shows_as_nothing
from cardhall.api.http.bodies import (
    MOST_PASSWORD_CHARACTERS,
    Body,
    Id,
    Name,
    Password,
    check_length,
    one_line,
    tidy_name,
)

LEAST_PASSWORD_CHARACTERS = 8


def check_new_password(password: str, field: str) -> None:
    check_length(password, field, MOST_PASSWORD_CHARACTERS, LEAST_PASSWORD_CHARACTERS)


class NameBody(Body):
    username: Name

    def __post_init__(self) -> None:
        self.username = as_shown(tidy_name(self.username, "username"))
        if shows_as_nothing(self.username):
            raise ValueError("`username` is empty, or shows as nothing")


class GuestBody(NameBody):
    invitation: Id | None = None
    """The circle's code or the table's id, from the link that the newcomer opened."""


class SignInBody(Body):
    username: Name
    password: Password
    even_if_banned: bool = False
    """The token of a banned user serves only to download or delete their data."""

    def __post_init__(self) -> None:
        self.username = one_line(self.username, "username")


class RegisterBody(NameBody):
    password: Password

    def __post_init__(self) -> None:
        super().__post_init__()
        check_new_password(self.password, "password")


class PasswordBody(Body):
    old_password: Password
    new_password: Password

    def __post_init__(self) -> None:
        check_new_password(self.new_password, "new_password")


class DeletionBody(Body):
    password: Password = ""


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

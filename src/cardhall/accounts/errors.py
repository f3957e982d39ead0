"""The refusals that both the rules of accounts and their store give."""

from cardhall.accounts.model import Member
from cardhall.common.refusals import Conflict, Forbidden, NotFound, Unauthorized


def unknown_token() -> Unauthorized:
    return Unauthorized("unauthorized", "That token is not known. Sign in again.")


def wrong_sign_in() -> Forbidden:
    return Forbidden("wrong_password", "No account has that name and password.")


def banned() -> Forbidden:
    return Forbidden("banned", "An admin has banned you from this server.")


def not_admin() -> Forbidden:
    return Forbidden("not_admin", "Only an admin can do that.")


def no_such_user() -> NotFound:
    return NotFound("not_found", "There is no such user.")


def require_guest(password_hash: str | None) -> None:
    if password_hash is not None:
        raise Conflict("already_registered", "That user has a password already.")


def require_no_admin(member: Member) -> None:
    if member.is_admin:
        raise Conflict("is_admin", "That is an admin. First run `cardhall admin remove`.")

"""Guests, accounts, and moving to another device."""

from litestar import get, post
from msgspec import Struct, structs

from cardhall.api.auth import (
    Address,
    App,
    SignedIn,
    guessed_right,
    require_own_password,
    require_welcome,
)
from cardhall.api.bodies import Body, CodeBody, NameBody, PasswordBody, RegisterBody, SignInBody
from cardhall.api.services import Services
from cardhall.store.tokens import TRANSFER_SECONDS
from cardhall.store.users import Member, sign_in_name
from cardhall.tables.model import User
from cardhall.tables.refusals import Conflict, Forbidden, NotFound


class Account(User, frozen=True):
    has_password: bool
    is_admin: bool


class Session(Struct):
    token: str
    user: Account


class Transfer(Struct):
    code: str
    expires_in_seconds: int


def account_of(member: Member) -> Account:
    has_password = member.password_hash is not None
    return Account(
        **structs.asdict(member.user), has_password=has_password, is_admin=member.is_admin
    )


async def shown_everywhere(services: Services, member: Member) -> Account:
    await services.hall.refresh_user(member.user)
    return account_of(member)


@post("/auth/guest", status_code=200)
async def sign_in_as_guest(data: NameBody, address: Address, services: App) -> Session:
    services.limits.sign_ins_by_address.spend(address)
    if not await services.site.sign_ups_open():
        raise Forbidden("sign_ups_closed", "This server is not taking new players.")
    member = await services.users.add_guest(data.username)
    return Session(await services.tokens.issue(member.user.id), account_of(member))


@post("/auth/login", status_code=200)
async def sign_in(data: SignInBody, address: Address, services: App) -> Session:
    services.limits.sign_ins_by_address.spend(address)
    member = await services.users.find_account(data.username)
    stored = member.password_hash if member else None
    target = sign_in_name(data.username)
    if not await guessed_right(services, address, target, data.password, stored) or not member:
        raise Forbidden("wrong_password", "No account has that name and password.")
    require_welcome(member)
    return Session(await services.tokens.issue(member.user.id), account_of(member))


@post("/auth/logout", status_code=200)
async def sign_out(identity: SignedIn, services: App, data: Body | None = None) -> Body:
    await services.tokens.revoke(identity.token)
    services.links.cut(identity.user.id, lambda token: token == identity.token)
    return Body()


@get("/auth/me")
async def me(identity: SignedIn) -> Account:
    return account_of(identity.member)


@post("/auth/rename", status_code=200)
async def rename(data: NameBody, identity: SignedIn, services: App) -> Account:
    member = await services.users.update(identity.user.id, data.username)
    return await shown_everywhere(services, member)


@post("/auth/register", status_code=200)
async def register(data: RegisterBody, identity: SignedIn, services: App) -> Account:
    """Give a guest a password. They stay the same user, with the same history."""
    if identity.member.password_hash:
        raise Conflict("already_registered", "You have a password already.")
    services.limits.costly_by_user.spend(identity.user.id)
    password_hash = await services.heavy.hash_password(data.password)
    member = await services.users.update(identity.user.id, data.username, password_hash)
    return await shown_everywhere(services, member)


@post("/auth/password", status_code=200)
async def change_password(data: PasswordBody, identity: SignedIn, services: App) -> Account:
    """Every other device is signed out."""
    user = identity.user
    services.limits.costly_by_user.spend(user.id)
    await require_own_password(services, identity, data.old_password)
    password_hash = await services.heavy.hash_password(data.new_password)
    await services.tokens.revoke_all(user.id, but=identity.token)
    services.links.cut(user.id, lambda token: token != identity.token)
    return account_of(await services.users.update(user.id, user.username, password_hash))


@post("/auth/transfer", status_code=200)
async def offer_transfer(identity: SignedIn, services: App, data: Body | None = None) -> Transfer:
    return Transfer(await services.tokens.offer_transfer(identity.user.id), TRANSFER_SECONDS)


@post("/auth/redeem", status_code=200)
async def redeem_transfer(data: CodeBody, address: Address, services: App) -> Session:
    services.limits.sign_ins_by_address.spend(address)
    token = await services.tokens.redeem_transfer(data.code)
    member = token and await services.tokens.member(token)
    if not token or not member:
        raise NotFound("transfer_not_found", "That link has been used, or has expired.")
    require_welcome(member)
    return Session(token, account_of(member))


ROUTES = (
    sign_in_as_guest,
    sign_in,
    sign_out,
    me,
    rename,
    register,
    change_password,
    offer_transfer,
    redeem_transfer,
)

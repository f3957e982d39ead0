"""Guests, accounts, and moving to another device."""

from litestar import get, post
from litestar.params import JSONBody

from cardhall.accounts import profile, sign_in
from cardhall.accounts.model import Account, Device, Session, Transfer
from cardhall.api.http.account_bodies import (
    CodeBody,
    DeviceBody,
    GuestBody,
    NameBody,
    PasswordBody,
    RegisterBody,
    SignInBody,
    TransferBody,
)
from cardhall.api.http.auth import (
    Address,
    App,
    SignedIn,
    SignedInEvenIfBanned,
    UserAgent,
)
from cardhall.api.http.bodies import Body


@post("/auth/guest", status_code=200)
async def sign_in_as_guest(
    data: JSONBody[GuestBody], address: Address, user_agent: UserAgent, services: App
) -> Session:
    await services.limits.sign_ins_by_address.spend(address)
    return await sign_in.as_guest(services.accounts, data.username, data.invitation, user_agent)


@post("/auth/login", status_code=200)
async def sign_in_with_password(
    data: JSONBody[SignInBody], address: Address, user_agent: UserAgent, services: App
) -> Session:
    await services.limits.sign_ins_by_address.spend(address)
    return await sign_in.with_password(
        services.accounts,
        data.username,
        data.password,
        address,
        user_agent,
        even_if_banned=data.even_if_banned,
    )


@post("/auth/logout", status_code=200)
async def sign_out(
    subject: SignedInEvenIfBanned, services: App, data: JSONBody[Body | None] = None
) -> Body:
    await sign_in.sign_out(services.accounts, subject)
    return Body()


@get("/auth/me")
async def me(identity: SignedIn) -> Account:
    return identity.member.account


@get("/auth/devices")
async def devices(identity: SignedIn, services: App) -> list[Device]:
    """This one first, and then the last seen."""
    return await services.tokens.devices(identity.user.id, identity.token)


@post("/auth/devices/sign-out", status_code=200)
async def sign_out_others(
    identity: SignedIn, services: App, data: JSONBody[DeviceBody | None] = None
) -> list[Device]:
    """One other device, or with no `device_id` all of them. The reply lists those that are left."""
    await sign_in.sign_out_others(services.accounts, identity, data.device_id if data else None)
    return await services.tokens.devices(identity.user.id, identity.token)


@post("/auth/rename", status_code=200)
async def rename(data: JSONBody[NameBody], identity: SignedIn, services: App) -> Account:
    await services.limits.costly_by_user.spend(identity.user.id)
    return await profile.rename(services.accounts, identity, data.username)


@post("/auth/register", status_code=200)
async def register(data: JSONBody[RegisterBody], identity: SignedIn, services: App) -> Account:
    """Give a guest a password. They stay the same user, with the same history."""
    await services.limits.costly_by_user.spend(identity.user.id)
    return await profile.register(services.accounts, identity, data.username, data.password)


@post("/auth/password", status_code=200)
async def change_password(
    data: JSONBody[PasswordBody], identity: SignedIn, services: App
) -> Account:
    """Every other device is signed out."""
    await services.limits.costly_by_user.spend(identity.user.id)
    return await profile.change_password(
        services.accounts, identity, data.old_password, data.new_password
    )


@post("/auth/transfer", status_code=200)
async def offer_transfer(
    identity: SignedIn, services: App, data: JSONBody[TransferBody | None] = None
) -> Transfer:
    purpose = (data or TransferBody()).purpose
    return await services.transfers.offer(identity.permit(), identity.user.id, purpose)


@post("/auth/redeem", status_code=200)
async def redeem_transfer(
    data: JSONBody[CodeBody], address: Address, user_agent: UserAgent, services: App
) -> Session:
    await services.limits.sign_ins_by_address.spend(address)
    return await sign_in.with_code(services.accounts, data.code, user_agent)


ROUTES = (
    sign_in_as_guest,
    sign_in_with_password,
    sign_out,
    me,
    devices,
    sign_out_others,
    rename,
    register,
    change_password,
    offer_transfer,
    redeem_transfer,
)

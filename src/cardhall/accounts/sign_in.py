"""Signing a device in, and out."""

from cardhall.accounts.errors import wrong_sign_in
from cardhall.accounts.model import Identity, Session
from cardhall.accounts.names import name_key
from cardhall.accounts.permits import ByNewcomer
from cardhall.accounts.ports import Ports


async def as_guest(
    ports: Ports, username: str, invitation: str | None, user_agent: str, *, is_bot: bool = False
) -> Session:
    member = await ports.users.add_guest(ByNewcomer(invitation), username, is_bot=is_bot)
    return Session(await ports.tokens.issue(member, user_agent), member.account)


async def with_password(
    ports: Ports,
    username: str,
    password: str,
    address: str,
    user_agent: str,
    *,
    even_if_banned: bool,
) -> Session:
    member = await ports.users.find_account(username)
    stored = member.password_hash if member else None
    is_right = await ports.passwords.is_right(password, stored, address, name_key(username))
    if not (member and is_right):
        raise wrong_sign_in()
    token = await ports.tokens.issue(member, user_agent, even_if_banned=even_if_banned)
    return Session(token, member.account)


async def with_code(ports: Ports, code: str, user_agent: str) -> Session:
    pending = await ports.transfers.find(code)
    # The admin who made the code could be the one who is redeeming it.
    if pending.admin_id and (guest := await ports.users.find(pending.user_id)):
        await ports.tables.withhold_hands(guest.user)
    token, member = await ports.transfers.redeem(code, user_agent)
    await ports.connections.close_revoked(member.user.id)
    return Session(token, member.account)


async def sign_out(ports: Ports, identity: Identity) -> None:
    await ports.tokens.revoke(identity.token)
    await ports.connections.close_revoked(identity.user.id)


async def sign_out_others(ports: Ports, identity: Identity, device_id: str | None) -> None:
    await ports.tokens.revoke_others(identity.permit(), identity.user.id, identity.token, device_id)
    await ports.connections.close_revoked(identity.user.id)

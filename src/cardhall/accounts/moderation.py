"""What an admin can do to another user."""

import secrets

from cardhall.accounts.errors import no_such_user, require_no_admin
from cardhall.accounts.model import Identity, Member
from cardhall.accounts.ports import Ports
from cardhall.common.refusals import Conflict

PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None is mistaken for another when it is read out or copied by hand."""


async def set_ban(ports: Ports, admin: Identity, user_id: str, *, banned: bool) -> Member:
    await _ordinary_member(ports, user_id)
    member = await ports.users.set_standing(admin.permit(as_admin=True), user_id, banned=banned)
    if banned:
        await ports.connections.close_revoked(user_id)
        await ports.tables.remove_from_all_tables(member.user)
    return member


async def reset_password(ports: Ports, admin: Identity, user_id: str) -> str:
    member = await _ordinary_member(ports, user_id)
    if member.password_hash is None:
        raise Conflict("no_password", "A guest has no password to reset.")
    password = random_password()
    password_hash = await ports.passwords.hash(password)
    await ports.users.set_password(admin.permit(as_admin=True), user_id, password_hash)
    await ports.connections.close_revoked(user_id)
    await ports.tables.withhold_hands(member.user)
    return password


def random_password() -> str:
    return "-".join("".join(secrets.choice(PASSWORD_LETTERS) for _ in range(4)) for _ in range(3))


async def _ordinary_member(ports: Ports, user_id: str) -> Member:
    member = await ports.users.find(user_id)
    if member is None:
        raise no_such_user()
    require_no_admin(member)
    return member

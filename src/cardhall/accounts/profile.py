"""What users can change about themselves."""

from msgspec.structs import replace

from cardhall.accounts.errors import require_guest, require_no_admin
from cardhall.accounts.model import Account, Identity, Member
from cardhall.accounts.names import name_key
from cardhall.accounts.ports import Ports
from cardhall.common.refusals import Forbidden
from cardhall.common.user import DELETED_NAME, User


async def rename(ports: Ports, identity: Identity, username: str) -> Account:
    member = await ports.users.rename(identity.permit(), identity.user.id, username)
    return await _shown_everywhere(ports, member)


async def set_picture(ports: Ports, identity: Identity, image: bytes | None) -> Account:
    member = await ports.users.set_avatar(identity.permit(), identity.user.id, image)
    return await _shown_everywhere(ports, member)


async def register(ports: Ports, identity: Identity, username: str, password: str) -> Account:
    require_guest(identity.member.password_hash)
    password_hash = await ports.passwords.hash(password)
    member = await ports.users.register(
        identity.permit(), identity.user.id, username, password_hash
    )
    return await _shown_everywhere(ports, member)


async def change_password(ports: Ports, identity: Identity, old: str, new: str) -> Account:
    await _require_own_password(ports, identity, old)
    user_id, new_hash = identity.user.id, await ports.passwords.hash(new)
    member = await ports.users.set_password(identity.permit(), user_id, new_hash, identity.token)
    await ports.connections.close_revoked(user_id)
    return member.account


async def delete(ports: Ports, identity: Identity, password: str) -> None:
    user = identity.user
    require_no_admin(identity.member)
    if identity.member.password_hash:
        await _require_own_password(ports, identity, password)
    await ports.eraser.check(identity.permit(even_if_banned=True))
    # The sign-in goes after the tables, so that after a failure its user can ask again.
    await _leave_tables(ports, user)
    await ports.eraser.erase(user.id)
    try:
        await ports.connections.close_revoked(user.id)
        await _leave_tables(ports, user)  # Any that a request in flight made meanwhile.
        await ports.tables.refresh_user(replace(user, username=DELETED_NAME, avatar=None))
    finally:
        await ports.eraser.purge_files()


async def _leave_tables(ports: Ports, user: User) -> None:
    await ports.tables.remove_from_all_tables(user)
    await ports.tables.delete_solo_tables(user)


async def _shown_everywhere(ports: Ports, member: Member) -> Account:
    await ports.tables.refresh_user(member.user)
    return member.account


async def _require_own_password(ports: Ports, identity: Identity, password: str) -> None:
    user, stored = identity.user, identity.member.password_hash
    target = name_key(user.username) if stored else user.id
    if not await ports.passwords.is_right(password, stored, identity.address, target):
        raise Forbidden("wrong_password", "That is not your present password.")

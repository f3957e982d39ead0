"""What accounts keep about a user."""

import time

from cardhall.accounts.model import Identity
from cardhall.store.accounts.tokens import TokenStore
from cardhall.store.accounts.users import UserStore
from cardhall.store.db.database import Database
from cardhall.store.db.schema import avatars, tokens, transfers
from cardhall.store.user_data.declaration import UserColumn, UserData


async def _export(database: Database, identity: Identity) -> dict[str, object]:
    member, user = identity.member, identity.user
    return {
        "account": member.account,
        "created_at": member.created_at,
        "seen_at": member.seen_at,
        "picture": user.avatar and await UserStore(database, time.time).avatar(user.avatar),
        "devices": await TokenStore(database, time.time).devices(user.id, identity.token),
    }


ACCOUNTS = UserData(
    (
        UserColumn(avatars.c.user_id, keeps_guest=True, is_erased=True, exported_in="picture"),
        UserColumn(tokens.c.user_id, keeps_guest=False, is_erased=True, exported_in="devices"),
        UserColumn(transfers.c.user_id, keeps_guest=True, is_erased=True, exported_in=None),
        UserColumn(transfers.c.admin_id, keeps_guest=False, is_erased=True, exported_in=None),
    ),
    _export,
)

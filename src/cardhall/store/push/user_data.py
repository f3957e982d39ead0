"""What notifications keep about a user."""

from cardhall.accounts.model import Identity
from cardhall.store.db.database import Database
from cardhall.store.db.schema import push_devices
from cardhall.store.push.store import PushStore
from cardhall.store.user_data.declaration import UserColumn, UserData


async def _export(database: Database, identity: Identity) -> dict[str, object]:
    """Without the keys, with which anyone could read what is sent to the device."""
    devices = await PushStore(database).devices_of([identity.user.id])
    return {
        "notifications": [
            {"language": each.language, "quiet_hours": each.quiet_hours} for each in devices
        ]
    }


PUSH = UserData(
    (
        UserColumn(
            push_devices.c.user_id, keeps_guest=False, is_erased=True, exported_in="notifications"
        ),
    ),
    _export,
)

"""How the server is doing, for an admin."""

from importlib.metadata import version

from litestar import get
from msgspec import Struct

from cardhall.api.http.auth import Admin, App
from cardhall.store.backups.records import Backup, BackupFailure


class ServerStatus(Struct):
    version: str
    free_bytes: int
    """On the disk that the daily backups go to."""
    last_backup: Backup | None
    backup_failure: BackupFailure | None
    """Null unless the latest attempt at a daily backup failed."""


@get("/admin/status", sync_to_thread=True)
def status(admin: Admin, services: App) -> ServerStatus:
    """In a cluster, that of the node which answers."""
    backups = services.backups
    return ServerStatus(
        version("cardhall"), backups.free_bytes(), backups.last_backup(), backups.failure
    )


ROUTES = (status,)

"""Solo games that were played on a device."""

from typing import IO

from litestar import post
from msgspec import Struct

from cardhall.api.http.auth import AnyRequest, App, Caller
from cardhall.api.http.bodies import decode
from cardhall.api.http.record_body import MOST_RECORD_BYTES, RecordBody
from cardhall.api.http.uploads import uploaded_file
from cardhall.common.store_errors import WriteConflict
from cardhall.common.user import User
from cardhall.engine.records import read_record
from cardhall.tables.device_rounds import DeviceRound, checked_transaction, is_stored
from cardhall.tables.model import Settings
from cardhall.tables.transaction import TableTransaction

BYTES_A_USE = 32 * 1024
"""A long game counts as several, since its replay and its rows cost as much."""


class StoredRecord(Struct):
    table_id: str
    round_number: int


@post("/records", status_code=200, request_max_body_size=MOST_RECORD_BYTES)
async def store_record(request: AnyRequest, caller: Caller, services: App) -> StoredRecord:
    """Replays a finished solo round, and stores it once however often it is sent."""
    await services.limits.records_by_user.check(caller.id)
    async with uploaded_file(request, services.limits, caller.id) as upload:
        await services.limits.records_by_user.spend(caller.id, 1 + upload.tell() // BYTES_A_USE)
        now = services.clock.now()
        played, tx = await services.cpu_queue.run(lambda: _checked(upload, caller, now))
        try:
            await services.hall.add_table(tx)
        except WriteConflict:
            if not await is_stored(services.tables, played):
                raise
    return StoredRecord(played.table_id, round_number=1)


def _checked(upload: IO[bytes], user: User, now: float) -> tuple[DeviceRound, TableTransaction]:
    upload.seek(0)
    body = decode(upload.read(), RecordBody)
    record = read_record(body.record)
    played = DeviceRound(
        id=body.id,
        user=user,
        settings=Settings(game=record.game, name=body.name, config=body.config, pace=body.pace),
        seed=body.seed,
        record=record,
        elapsed_seconds=body.elapsed_seconds,
        finished_at=body.finished_at,
        hint_used=body.hint_used,
        assisted=body.assisted,
    )
    return played, checked_transaction(played, now)


ROUTES = (store_record,)

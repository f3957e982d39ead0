import pytest

from cardhall.store.database import Database
from cardhall.store.postgres import postgres_engine
from support.database import database_in


@pytest.fixture(params=["sqlite", "postgres"])
async def database(request, tmp_path, anyio_backend):
    if request.param == "sqlite":
        opened = database_in(tmp_path)
    else:
        opened = Database.on(postgres_engine(request.getfixturevalue("postgres").new_database()))
    yield opened
    await opened.close()

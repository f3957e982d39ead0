import pytest

from cardhall.store.db.database import Database
from cardhall.store.db.postgres import postgres_engine
from support.database import database_in


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
async def database(request, tmp_path, anyio_backend):
    if request.param == "sqlite":
        opened = database_in(tmp_path)
    else:
        opened = Database.on(
            postgres_engine(request.getfixturevalue("postgres").emptied_database())
        )
    yield opened
    await opened.close()

"""Prints the OpenAPI schema, from which the client's wire types are generated."""

import sys
from pathlib import Path

import msgspec

from cardhall.api.app import create_app
from cardhall.api.http.schema import completed
from cardhall.api.services import Options, Services
from cardhall.common.clock import SystemClock
from cardhall.store.db.database import Database
from cardhall.store.db.sqlite import sqlite_engine

if __name__ == "__main__":
    never_connected = Database(sqlite_engine(Path(":memory:")))
    app = create_app(Services(never_connected, SystemClock(), Options()))
    sys.stdout.buffer.write(msgspec.json.encode(completed(app.openapi_schema.to_schema())))

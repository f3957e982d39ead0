from cardhall.store.db.database import FILE_NAME, Database
from cardhall.store.db.sqlite import sqlite_engine


def database_in(folder):
    return Database.on(sqlite_engine(folder / FILE_NAME, checkpoints=True))

from cardhall.store.database import FILE_NAME, Database
from cardhall.store.sqlite import sqlite_engine


def database_in(folder):
    return Database.on(sqlite_engine(folder / FILE_NAME))

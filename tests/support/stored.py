"""Databases as releases left them, and what is in one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cardhall.store.db.database import FILE_NAME

DUMPS = sorted((Path(__file__).parents[1] / "store/stored").glob("*.sql"))


def load(dump, folder):
    folder.mkdir(exist_ok=True)
    execute(folder / FILE_NAME, dump.read_text("utf-8"))
    return folder / FILE_NAME


def execute(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.row_factory = sqlite3.Row
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name} ORDER BY 1, 2")]
            for (name,) in names.fetchall()
            if name != "alembic_version"
        }


def damage(file):
    """Wipes a page of the log, which nothing reads at start."""
    with closing(sqlite3.connect(file)) as connection:
        [(size,)] = connection.execute("PRAGMA page_size")
        [(page,)] = connection.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'game_actions'"
        )
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))

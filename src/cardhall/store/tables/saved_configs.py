"""Saved house rules and decks: a game's config, under an id that can be shared."""

import hashlib
from collections.abc import Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, exists, select

from cardhall.accounts.permits import Permit
from cardhall.common.user import User
from cardhall.engine.extensions import find_extensions
from cardhall.engine.registry import is_available
from cardhall.engine.values import Json
from cardhall.store.accounts.permits import require
from cardhall.store.db.database import Database
from cardhall.store.db.schema import game_rules, saved_rules, tables, users
from cardhall.store.db.upsert import upsert
from cardhall.store.tables.load import user_from


class SavedConfig(Struct, frozen=True):
    id: str
    game: str
    name: str
    config: Json
    owner: User | None = None
    """The user whose link it was found by."""


class SavedConfigStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(
        self, permit: Permit, user_id: str, game: str, name: str, config: Json
    ) -> SavedConfig:
        def work(connection: Connection) -> SavedConfig:
            require(connection, permit)
            row = {"user_id": user_id, "rules_id": insert_rules(connection, game, name, config)}
            connection.execute(
                game_rules.update().filter_by(id=row["rules_id"]).values(is_shared=True)
            )
            listed = upsert(connection, saved_rules).on_conflict_do_update(
                index_elements=[*row], set_={"is_listed": True}
            )
            connection.execute(listed, row)
            return SavedConfig(row["rules_id"], game, name, config)

        return await self._database.write(work)

    async def ids_saved_by(self, user_id: str) -> list[str]:
        """Those that they have taken off their list too."""
        query = select(saved_rules.c.rules_id).filter_by(user_id=user_id).order_by("rules_id")
        return await self._database.read(lambda c: list(c.scalars(query)))

    async def saved_by(self, user_id: str, game: str, after: str, limit: int) -> list[SavedConfig]:
        query = select(game_rules).join(saved_rules).filter_by(user_id=user_id, is_listed=True)
        query = query.where(game_rules.c.game == game, saved_rules.c.rules_id > after)
        query = query.order_by(saved_rules.c.rules_id)
        rows = await self._database.read(lambda c: c.execute(query.limit(limit)).all())
        return [SavedConfig(row.id, row.game, row.name, row.config_json) for row in rows]

    async def forget(self, permit: Permit, user_id: str, rules_id: str) -> None:
        """Its links still work."""

        def work(connection: Connection) -> None:
            require(connection, permit)
            own = saved_rules.update().filter_by(user_id=user_id, rules_id=rules_id)
            connection.execute(own.values(is_listed=False))

        await self._database.write(work)

    async def owner(self, rules_id: str, user_id: str) -> User | None:
        """Equal rules have one id, so only a link can say whose they are."""
        query = select(users).join(saved_rules).filter_by(rules_id=rules_id, is_listed=True)
        row = await self._database.read(
            lambda c: c.execute(query.where(users.c.id == user_id)).first()
        )
        return user_from(row) if row else None

    async def find(self, rules_id: str) -> SavedConfig | None:
        query = select(game_rules).filter_by(id=rules_id, is_shared=True)
        row = await self._database.read(lambda c: c.execute(query).first())
        return SavedConfig(row.id, row.game, row.name, row.config_json) if row else None


def insert_rules(connection: Connection, game: str, name: str, config: Json) -> str:
    rules = {"name": name, "game": game, "config_json": config}
    # Named by its content, so that the same rules are stored once and a link never changes.
    rules_id = hashlib.sha256(msgspec.json.encode(rules, order="sorted")).hexdigest()[:24]
    insert = upsert(connection, game_rules).on_conflict_do_nothing()
    connection.execute(insert, {"id": rules_id, "is_shared": False, **rules})
    return rules_id


def withdraw_rules_of(connection: Connection, user_id: str) -> None:
    """A deck that nobody else has saved loses its link. A rule set is no one's own, and stays."""
    own = select(game_rules.c.id, game_rules.c.game).join(saved_rules).filter_by(user_id=user_id)
    # Locked, or two savers who leave at once would each keep it open for the other.
    saved = connection.execute(own.order_by("id").with_for_update(of=game_rules)).all()
    games = {row.game for row in saved}
    with_decks = [name for name in games if is_available(name) and find_extensions(name).deck_play]
    savers = select(saved_rules.c.rules_id).where(saved_rules.c.rules_id == game_rules.c.id)
    is_own = saved_rules.c.user_id == user_id
    connection.execute(
        game_rules.update()
        .where(game_rules.c.id.in_(select(saved_rules.c.rules_id).where(is_own)))
        .where(game_rules.c.game.in_(with_decks), ~savers.where(~is_own).exists())
        .values(is_shared=False)
    )
    connection.execute(saved_rules.delete().where(is_own))
    delete_unused_rules(connection, [row.id for row in saved])


def delete_unused_rules(connection: Connection, among: Sequence[str] | None = None) -> None:
    """A table's config can hold someone's own word list."""
    is_used = exists().where(tables.c.rules_id == game_rules.c.id)
    unused = game_rules.delete().where(~game_rules.c.is_shared, ~is_used)
    if among is None:
        connection.execute(unused)
    elif among:
        connection.execute(unused.filter_by(id=bindparam("it")), [{"it": each} for each in among])

"""Entering a finished round in its deck's results, and taking a player out of them."""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, Table, func, select

from cardhall.common.user import DELETED_NAME
from cardhall.decks.pairs import find_pair, ids_by_side
from cardhall.engine.decks import Tally
from cardhall.engine.values import Json
from cardhall.store.db.schema import deck_plays, deck_progress, deck_totals, decks, users
from cardhall.store.db.upsert import upsert
from cardhall.store.decks.rows import lock_deck, read_pairs


class Player(Struct, frozen=True, kw_only=True):
    user_id: str
    seat_index: int
    helped: bool
    made_every_move: bool
    """Otherwise the seat's misses say nothing of what this person knows."""


def count_round(
    connection: Connection,
    deck_id: str,
    tally: Tally,
    players: Sequence[Player],
    seconds: float | None,
    now: float,
) -> None:
    """It refuses nothing: the round is stored even if its deck or its pairs have gone."""
    named = select(users.c.id).where(users.c.id.in_([each.user_id for each in players]))
    living = named.where(users.c.username != DELETED_NAME).order_by(users.c.id)
    living_ids = connection.scalars(living.with_for_update(key_share=True)).all()
    players = [each for each in players if each.user_id in living_ids]
    if (deck := lock_deck(connection, deck_id)) is None:
        return
    by_side = ids_by_side(read_pairs(connection, deck_id))
    found = (find_pair(group, by_side) for group in tally.groups)
    ids = {index: pair_id for index, pair_id in enumerate(found) if pair_id is not None}
    if not ids:
        return
    seen = sorted({ids[index] for index in tally.seen & ids.keys()})
    for number, player in enumerate(players, deck.last_play + 1):
        seat, missed = tally.seats[player.seat_index], set[int]()
        if player.made_every_move and seen:
            missed = {ids[index] for index in seat.missed & ids.keys()}
            counts = [
                {"deck_id": deck_id, "pair_id": each, "seen": 1, "missed": int(each in missed)}
                for each in seen
            ]
            _add(connection, deck_totals, counts)
            _add(connection, deck_progress, [row | {"user_id": player.user_id} for row in counts])
        play = {
            "deck_id": deck_id,
            "number": number,
            "user_id": player.user_id,
            "finished_at": now,
            "moves": seat.moves,
            "seconds": seconds,
            "pairs": len(tally.groups),
            "matched": seat.matched,
            "cleared": sum(each.matched for each in tally.seats) == len(tally.groups),
            "seats": len(tally.seats),
            "helped": player.helped,
            "missed": sorted(missed),
        }
        connection.execute(deck_plays.insert(), play)
    counters = {name: getattr(deck, name) + len(players) for name in ("play_count", "last_play")}
    connection.execute(decks.update().filter_by(id=deck_id), counters)


def uncount_player(connection: Connection, user_id: str) -> None:
    """From the sums of each deck that they played. Their own rows are deleted afterwards."""
    own_plays = select(deck_plays.c.deck_id, func.count()).filter_by(user_id=user_id)
    for deck_id, plays in connection.execute(
        own_plays.group_by("deck_id").order_by("deck_id")
    ).all():
        fewer = decks.update().filter_by(id=deck_id).values(play_count=decks.c.play_count - plays)
        connection.execute(fewer)
        own, totals = deck_progress.c, deck_totals.c
        connection.execute(
            deck_totals.update()
            .where(own.deck_id == deck_id, own.user_id == user_id)
            .where(totals.deck_id == deck_id, totals.pair_id == own.pair_id)
            .values(seen=totals.seen - own.seen, missed=totals.missed - own.missed)
        )


def _add(connection: Connection, table: Table, rows: list[Json]) -> None:
    insert = upsert(connection, table)
    sums = {name: table.c[name] + insert.excluded[name] for name in ("seen", "missed")}
    connection.execute(
        insert.on_conflict_do_update(index_elements=[*table.primary_key], set_=sums), rows
    )

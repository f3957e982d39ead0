"""Checking that each deck's totals are the sum of its players' counts and plays."""

from collections.abc import Iterator

from sqlalchemy import Connection, func, or_, select

from cardhall.store.db.schema import deck_plays, deck_progress, deck_totals, decks
from cardhall.store.maintenance.consistency import Fault
from cardhall.store.maintenance.differences import places_that_differ


def deck_faults(connection: Connection) -> Iterator[Fault]:
    own, totals = deck_progress.c, deck_totals.c
    added = select(own.deck_id, own.pair_id, func.sum(own.seen), func.sum(own.missed))
    added = added.group_by(own.deck_id, own.pair_id)
    stored = select(totals.deck_id, totals.pair_id, totals.seen, totals.missed)
    # A pair whose players have all deleted their accounts keeps a row of zeros.
    stored = stored.where(or_(totals.seen != 0, totals.missed != 0))
    for (deck_id,) in places_that_differ(connection, added, stored, columns=1):
        yield Fault(f"Deck {deck_id}: its totals are not the sum of its players' counts")

    plays = select(deck_plays.c.deck_id, func.count()).group_by(deck_plays.c.deck_id)
    counted = select(decks.c.id, decks.c.play_count).where(decks.c.play_count != 0)
    for (deck_id,) in places_that_differ(connection, plays, counted, columns=1):
        yield Fault(f"Deck {deck_id}: its count of plays is not the number that it has")

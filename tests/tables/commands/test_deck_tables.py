"""A deal that waits for the store to draw a deck's pairs."""

import pytest

from cardhall.accounts.permits import ByUser
from cardhall.common.store_errors import StoreUnavailable
from cardhall.decks.model import Content
from cardhall.decks.service import Decks
from cardhall.store.decks.results import ResultStore
from cardhall.store.decks.store import DeckStore
from support.decks import words
from support.staging import guest

pytestmark = pytest.mark.anyio


async def test_the_clock_deals_new_pairs_even_after_a_failed_read(rig, monkeypatch):
    maker, token = await guest(rig.database, "Maker", rig.clock.now)
    board = {"grid_cols": 2, "grid_rows": 2, "flip_back_delay_ms": 0}
    content = Content(name="", pairs=list(map(tuple, words(4))), languages=(None, None), **board)
    decks = Decks(DeckStore(rig.database, rig.clock.now))
    deck = await decks.create(ByUser(maker.id, token), content, None)
    await rig.deal("memory_match", board | {"deck_id": deck.id}, turn_seconds=30)
    await rig.play_round()
    [play] = await ResultStore(rig.database).plays(deck.id, 2, 50)
    assert play.user == rig.users[0]

    failures, draw_pairs = [StoreUnavailable("lost read")], rig.store.draw_pairs

    async def failing_once(*arguments):
        if failures:
            raise failures.pop()
        return await draw_pairs(*arguments)

    monkeypatch.setattr(rig.store, "draw_pairs", failing_once)
    while (await rig.snapshot(0))["round_number"] == 1:
        await rig.clock.take_next()()
    await rig.play_round()
    dealt = [pair for number in (1, 2) for pair in (await rig.record(number))["config"]["faces"]]
    assert not failures
    assert len({front for front, _ in dealt}) == 4 - bool(play.missed)

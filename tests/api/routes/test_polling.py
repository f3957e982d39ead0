import time

import pytest

from cardhall.api.realtime import polling
from support.client import Client, assert_refused


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(polling, "WAIT_SECONDS", 0.05)


def poll(client, table, link="a"):
    return client.get(f"/realtime/poll?table_id={table}&link={link}")


def test_a_poll_gets_all_that_came_since_the_last_and_its_player_stays_connected(ann):
    table = ann.post("/tables/create", game="four_color")["id"]
    [first] = poll(ann, table)
    assert first["seats"][0]["connected"]
    assert poll(ann, table) == []
    said = [ann.post(f"/tables/{table}/say", phrase=phrase) for phrase in ("tea", "hello")]
    assert poll(ann, table) == said
    assert said[-1]["seats"][0]["connected"]
    assert poll(ann, table, "after a lost reply") == said[-1:]


def test_a_player_who_stops_polling_shows_as_away(ann, monkeypatch):
    monkeypatch.setattr(polling, "KEPT_SECONDS", 0.05)
    table, deadline = ann.post("/tables/create", game="four_color")["id"], time.monotonic() + 30
    assert poll(ann, table)[0]["seats"][0]["connected"]
    while ann.get(f"/tables/{table}")["seats"][0]["connected"]:
        assert time.monotonic() < deadline
    assert poll(ann, table)[0]["seats"][0]["connected"]


def test_a_link_is_its_users_alone_and_ends_with_their_right_to_watch(dealer):
    table, bo = dealer.table["id"], dealer.neighbour
    hands = [poll(client, table)[-1]["view"]["hand"] for client in (dealer, bo)]
    assert hands == [client.get(f"/tables/{table}")["view"]["hand"] for client in (dealer, bo)]
    assert hands[0] != hands[1]

    table, cy = dealer.post("/tables/create", game="four_color")["id"], Client(dealer.server)
    cy.post(f"/tables/{table}/join", seat_index=1)
    poll(cy, table)
    dealer.post(f"/tables/{table}/remove-player", seat_index=1)
    assert_refused(cy.http.get(f"/realtime/poll?table_id={table}&link=a"), 403, "removed")


def test_the_lobby_can_be_polled(ann):
    path = "/lobby/realtime/poll?link=a"
    assert ann.get(path)[0]["mine"] == []
    table, deadline = ann.post("/tables/create", game="four_color")["id"], time.monotonic() + 30
    while not (listings := ann.get(path)):
        assert time.monotonic() < deadline
    assert [each["id"] for each in listings[-1]["mine"]] == [table]

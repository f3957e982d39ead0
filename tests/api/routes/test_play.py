import json

import cardhall
from support.client import received
from support.four_color import Greedy, action, match_of


def test_two_rounds_over_the_action_route_and_server_sent_events(ann):
    config = {"dealer_index": 0}  # Or bots might end the round as Ann connects, and show it twice.
    table = ann.quick_play(pace="instant", rounds=2, config=config)["id"]
    results, seen, answered = [], [], None
    with ann.events(table) as snapshots:
        for snapshot in snapshots:
            seen.append(snapshot)
            if result := snapshot["view"]["result"]:
                results.append(result)
                ann.post(f"/tables/{table}/ready")
            elif snapshot["view"]["legal_actions"] and answered != snapshot["step"]:
                answered = snapshot["step"]
                ann.act(snapshot, Greedy().choose(snapshot["view"]))
            if snapshot["status"] == "finished":
                break
    revisions = [snapshot["revision"] for snapshot in seen]
    assert revisions == sorted(set(revisions))
    for number, result in enumerate(results, 1):
        record = ann.get(f"/tables/{table}/rounds/{number}/record")
        assert cardhall.replay(record).result == result
    totals = [sum(deltas) for deltas in zip(*(r["deltas"] for r in results), strict=True)]
    assert (len(results), [seat["score"] for seat in seen[-1]["seats"]]) == (2, totals)


def test_every_view_pushed_on_a_websocket_is_one_that_the_record_gives_that_seat(ann):
    table, views, answered = ann.quick_play(pace="instant")["id"], [], None
    with ann.socket(table) as socket:
        while not (views and views[-1]["result"]):
            message = received(socket)
            if message["type"] == "ack":
                continue
            snapshot = message["snapshot"]
            views.append(snapshot["view"])
            if views[-1]["legal_actions"] and answered != snapshot["step"]:
                answered, hint = snapshot["step"], ann.get(f"/tables/{table}/hint")
                socket.send(json.dumps({"type": "action", **ann.fields(snapshot, hint)}))
    record = ann.get(f"/tables/{table}/rounds/1/record")
    match = cardhall.Match("four_color", record["config"])
    allowed = [match.view(0)]
    for event in record["events"]:
        if (seat := event.pop("seat")) is None:
            match.tick()
        else:
            match.act(seat, event)
        allowed.append(match.view(0))
    assert all(view in allowed for view in views)


def test_an_ack_follows_its_snapshot_and_a_repeat_is_acknowledged_without_one(dealer):
    message = json.dumps({"type": "action", **dealer.fields(dealer.table, action("play WC"))})
    with dealer.socket(dealer.table["id"]) as socket:
        assert received(socket)["snapshot"]["view"] == dealer.table["view"]
        for text in (message, message, '{"type": "ping"}'):
            socket.send(text)
        assert [received(socket)["type"] for _ in range(4)] == ["snapshot", "ack", "ack", "pong"]


def test_a_spectator_gets_no_hand(dealer, ann):
    watched = ann.get(f"/tables/{dealer.table['id']}")
    assert (watched["seat"], watched["view"]["hand"]) == (None, [])
    assert watched["view"] == match_of("WC").view(None)


def test_a_new_name_shows_as_typed_at_the_table(dealer):
    name = '<img onerror="x"> 阿嬷 👵 مرحبا'
    assert dealer.post("/auth/rename", username=f" {name} ") == dealer.get("/auth/me")
    assert dealer.get(f"/tables/{dealer.table['id']}")["seats"][0]["user"]["username"] == name


def test_an_idle_event_stream_is_pinged(dealer):
    with dealer.http.stream("GET", f"/realtime?table_id={dealer.table['id']}") as reply:
        lines = filter(None, reply.iter_lines())
        assert [next(lines)[:6] for _ in range(2)] == ["data: ", ": ping"]

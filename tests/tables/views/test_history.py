"""The frames of a replay."""

import msgspec

from cardhall import Match
from cardhall.engine.records import read_record
from cardhall.tables.views import history


def test_a_frame_keeps_the_largest_boards_actions_and_leaves_out_a_longer_list(monkeypatch):
    match = Match("memory_match", {"grid_cols": 20, "grid_rows": 20}, seed=1)
    match.act(0, match.view(0)["legal_actions"][0])

    def counts():
        replay = history.replay_of(read_record(match.record()), [])
        frames = map(msgspec.json.decode, replay.frames)
        return [len(frame["private"][0].get("legal_actions", ())) for frame in frames]

    assert counts() == [400, 399]
    monkeypatch.setattr(history, "MOST_REPLAYED_ACTIONS", 399)
    assert counts() == [0, 399]

from cardhall.engine.events import Event
from cardhall.engine.values import to_json
from cardhall.tables.interning import MOST_BYTES, interned_event, with_interned_text


def test_small_events_are_shared_only_if_they_would_be_logged_alike():
    first, second, other = (interned_event(Event("pick", {"n": n}, 0)) for n in (1, 1, True))
    assert first is second
    assert first == Event("pick", {"n": 1}, 0)
    assert other.action_data["n"] is True
    large = Event("shuffle", outcome={"order": list(range(MOST_BYTES))})
    assert interned_event(large) is large


def test_equal_configs_share_their_text_and_nothing_that_can_change():
    config = {"deal": {"hands": [["red_ju_1", "x" * 2 * MOST_BYTES]]}, "seed": 1.5, "off": None}
    first, second = (with_interned_text(to_json(config)) for _ in range(2))
    assert first == second == config
    [one], [other] = first["deal"]["hands"], second["deal"]["hands"]
    assert (one is other, one[0] is other[0], one[1] is other[1]) == (False, True, False)

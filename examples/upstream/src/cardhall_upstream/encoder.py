"""A view as numbers, for `cardhall.rl`."""

from cardhall.authoring import Json
from cardhall_upstream.plays import CARDS, KINDS, PLAYS, shown_play
from cardhall_upstream.rules import LARGEST_HAND, PASS


class Encoder:
    actions = (PASS, *(play.action() for play in PLAYS))
    highest = LARGEST_HAND
    remembers = False

    def __init__(self, view: Json) -> None:
        """The round's first view would tell a larger game how many numbers it needs."""

    def encode(self, view: Json) -> list[int]:
        """Seats are counted from the viewer's own, so that one policy can play at any of them."""
        seat, counts, last = view["seat"], view["hand_counts"], view["last_play"] or {}
        seats = [(seat + step) % len(counts) for step in range(len(counts))]
        play = shown_play(view["last_play"])
        return [
            *(view["hand"].count(card) for card in CARDS),
            *(counts[other] for other in seats),
            *(int(last.get("seat") == other) for other in seats),
            *(int(last.get("action_type") == kind) for kind in KINDS),
            *((len(play.cards), play.high) if play else (0, 0)),
        ]

    def reward(self, view: Json) -> int:
        return int(view["result"]["points_by_seat"][view["seat"]])

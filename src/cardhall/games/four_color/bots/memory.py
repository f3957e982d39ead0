"""What a seat has seen in a round that the view at hand no longer shows."""

from functools import cache, partial
from itertools import chain

import numpy as np

from cardhall.games.four_color.bots.value_model.claims import tallies_of
from cardhall.games.four_color.bots.value_model.kinds import KIND_OF, KINDS, NO_CARD, counted
from cardhall.games.four_color.bots.value_model.observation import Mark, Observation, Tally
from cardhall.games.four_color.rules.cards import MOST_SEATS, Card
from cardhall.games.four_color.rules.legal import HU
from cardhall.games.four_color.rules.view import FourColorView

_counted_pack = cache(counted)


class Memory:
    def __init__(self) -> None:
        self._start_round()

    def _start_round(self) -> None:
        self._last: FourColorView | None = None
        self._marks = np.zeros((MOST_SEATS, len(Mark), len(KINDS)), np.int8)
        self._unclaimed = np.zeros(len(KINDS), bool)
        self._open_to_chi: Card | None = None

    def observe(self, view: FourColorView) -> None:
        if self._last and _is_another_round(self._last, view):
            self._start_round()
        last, self._last, offered = self._last, view, view.offered
        if offered is None:
            self._open_to_chi = None
            return
        kind, marks = KIND_OF[offered.card], self._marks[offered.seat]
        if not last or (last.hand_counts, last.deck_count) != (view.hand_counts, view.deck_count):
            if offered.source == "discard":
                marks[Mark.DISCARDED, kind] += 1
                marks[Mark.DISCARD_TURN, kind] = marks[Mark.DISCARDED].sum()
                marks[Mark.LET_GO] = 0
            elif self._open_to_chi:
                marks[Mark.DECLINED, KIND_OF[self._open_to_chi]] = 1
        if view.phase in ("own", "offer"):  # Its claim window has closed.
            self._unclaimed[kind] = True
            self._marks[:, Mark.LET_GO, kind] = 1
        if view.phase == "offer" and offered.source == "flip":
            marks[Mark.DECLINED, kind] = 1
        self._open_to_chi = offered.card if view.phase == "offer" else None

    def observation(self, view: FourColorView) -> Observation:
        """As a batch of one decision."""
        assert view.seat is not None
        marks, offered, hand = (
            self._marks[: len(view.melds)].copy(),
            view.offered,
            counted(view.hand),
        )
        scoring = view.holding.scoring
        for own, melds in zip(marks, view.melds, strict=True):
            own[Mark.EXPOSED] = counted(card for meld in melds for card in meld.cards)
            own[Mark.PENG] = counted(meld.cards[0] for meld in melds if meld.kind == "peng")
        if view.revealed_card:
            dealer, shown = marks[view.dealer_index], KIND_OF[view.revealed_card]
            dealer[Mark.SHOWN, shown] = not dealer[[Mark.EXPOSED, Mark.DISCARDED], shown].any()
        gone = counted(chain(*view.discards, [offered.card] if offered else []))
        tallies = np.array(list(map(partial(tallies_of, scoring), view.melds, view.hand_counts)))
        tallies[:, Tally.OWED] = view.owed
        gone += marks[:, Mark.EXPOSED].sum(0)
        from_own_seat = (view.seat + np.arange(len(marks))) % len(marks)
        known = {
            "hand": hand,
            "unseen": np.maximum(_counted_pack(view.holding.rule_set.pack) - hand - gone, 0),
            "unclaimed": self._unclaimed,
            "marks": marks[from_own_seat],
            "tallies": tallies[from_own_seat],
            "flips_left": view.flips_left,
            "offered": KIND_OF[offered.card] if offered else NO_CARD,
            "offerer": (offered.seat - view.seat) % len(marks) if offered else 0,
            "flipped": offered is not None and offered.source == "flip",
            "in_window": view.phase == "claim",
            "can_win": HU in view.legal_actions,
        }
        return Observation(**{name: np.array([value]) for name, value in known.items()})


def _is_another_round(earlier: FourColorView, view: FourColorView) -> bool:
    """Within a round, the deck and the hands only shrink."""
    held = zip(earlier.hand_counts, view.hand_counts, strict=False)
    has_grown = view.deck_count > earlier.deck_count or any(now > before for before, now in held)
    return has_grown or (earlier.result is not None and view.result is None)

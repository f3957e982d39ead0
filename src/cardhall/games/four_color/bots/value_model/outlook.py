"""What the opponent model's predictions mean for the seat, whichever move it makes."""

import numpy as np

from cardhall.games.four_color.bots.value_model.kinds import STANDS_ALONE, Array, with_no_card
from cardhall.games.four_color.bots.value_model.observation import Mark, Observation, Tally
from cardhall.games.four_color.bots.value_model.opponent_model import Prediction
from cardhall.games.four_color.rules.cards import MOST_SEATS
from cardhall.games.four_color.rules.switches import Rules

_TALLY_UNITS = np.array([10, 3, 6, 8, 1, 1], np.float32)


class Outlook:
    """The first axis of everything is the decision."""

    def __init__(self, rules: Rules, observation: Observation, predictions: Array) -> None:
        self._observation, self._each = observation, predictions
        self._summed = predictions.sum(2)
        pengs = observation.marks[:, 1:, Mark.PENG]
        self._kans = predictions[Prediction.KAI] * (pengs == 0)
        self._kais = predictions[Prediction.KAI] if rules.peng_to_kai else self._kans
        self._near = predictions[Prediction.NEAR].mean(2, keepdims=True)
        self._in_deck = observation.unseen * np.maximum(1 - self._summed[Prediction.SHARE], 0)
        self.deck: Array = np.maximum(self._in_deck.sum(1), 1)
        self._flipped = self._in_deck / self.deck[:, None]
        self.flips: Array = observation.flips_left.astype(np.float32)
        self.hazard: Array = (self._flipped * self._summed[Prediction.WINS]).sum(1)
        """The chance that an opponent wins on the next card that is flipped."""

    def cards(self) -> Array:
        """By kind: first three ways for a card to come, and then what else it does."""
        unseen, summed, kais = self._observation.unseen, self._summed, self._kais.sum(1)
        by_card = [
            unseen / 3,
            self._in_deck,
            summed[Prediction.LOOSE] * 2,
            self._each[Prediction.LOOSE, :, -1] * 4,
            summed[Prediction.WINS] * 3,
            summed[Prediction.KAI] * 3,
            (unseen > 0) / 2,
            np.full(unseen.shape, 0.5),
            self._flipped * np.maximum(1 - summed[Prediction.PAIR] - kais, 0) * 20,
            summed[Prediction.PAYS] * 8,
            kais * 3,
            summed[Prediction.PAIR] * 2,
        ]
        return with_no_card(np.stack(by_card, axis=-1, dtype=np.float32))

    def table(self) -> Array:
        each, flips, flipped = self._each, self.flips, self._flipped[:, None]
        chances = [each[Prediction.READY].mean(2), each[Prediction.WINS].sum(2) / 3]
        standing = np.dstack([*chances, self._observation.tallies[:, 1:] / _TALLY_UNITS])
        threats = [
            self._near * 2,
            self._kans.sum(2),
            (each[Prediction.PAYS] * flipped).sum(2) * 40,
            (self._kais * flipped).sum(2) * 20,
        ]
        return np.column_stack(
            [
                _three_opponents(standing).reshape(len(flips), -1),
                *(flips / 15, 0.7**flips),
                _three_opponents(np.dstack(threats)).reshape(len(flips), -1),
                self.hazard * 10,
                flips[:, None] < (1, 2, 3, 4),
            ]
        )

    def offer(self) -> Array:
        observation = self._observation
        offerer = observation.offerer[:, None] == np.arange(MOST_SEATS)
        window = observation.in_window
        wins, pays = self._on_offer(self._summed[[Prediction.WINS, Prediction.PAYS]])
        offer = [offerer, observation.flipped & window, window, wins * 4, pays * 12]
        return np.column_stack(offer).astype(np.float32)

    def forfeit(self) -> Array:
        """The chance that a win which the seat lets go is taken by a seat that comes after it."""
        observation = self._observation
        offerer = np.where(observation.offerer, observation.offerer, MOST_SEATS)
        later = np.arange(1, observation.marks.shape[1]) < offerer[:, None]
        wins = (self._each[Prediction.WINS] * later[..., None]).sum(1)
        forfeit: Array = self._on_offer(wins) * observation.can_win
        return forfeit

    def _on_offer(self, by_kind: Array) -> Array:
        """For the card whose claim window is open, or else 0."""
        offered, window = self._observation.offered, self._observation.in_window
        chosen: Array = by_kind[..., np.arange(len(offered)), offered * window] * window
        return chosen

    def risks(self, decision: Array, kind: Array) -> Array:
        """What may come of offering each card. The first column is the chance of a win on it."""
        each, summed = self._each, self._summed
        is_small = self._observation.tallies[:, 1:, Tally.DOUBLING_MELDS, None] == 0
        claimed = np.stack([each[Prediction.WINS], each[Prediction.KAI]], axis=-1) * 4
        risks = [
            summed[Prediction.WINS],
            *_three_opponents(claimed).swapaxes(0, 1),
            summed[Prediction.PAIR],
            each[Prediction.CHI, :, 0] * 2,
            np.broadcast_to(STANDS_ALONE, self._in_deck.shape),
            summed[Prediction.PAYS] * 12,
            self._kais.sum(1) * 4,
            (self._kais * is_small * self._near).sum(1) * 10,
            (each[Prediction.PAIR] * self._near).sum(1) * 4,
            each[Prediction.PAIR, :, -1] * 2,
            each[Prediction.CHI, :, 0] * self._near[:, 0] * 4,
        ]
        chosen: Array = np.dstack(risks).astype(np.float32, copy=False)[decision, kind]
        return chosen


def _three_opponents(by_opponent: Array) -> Array:
    """With zeros along the second axis for the seats that a smaller table lacks."""
    missing = MOST_SEATS - 1 - by_opponent.shape[1]
    return np.concatenate([by_opponent, *[np.zeros_like(by_opponent[:, :1])] * missing], axis=1)

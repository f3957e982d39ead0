"""The rule sets, as a client offers and explains them."""

from msgspec import Struct

from cardhall.games.four_color.rules import RULE_SETS, Rules


class FourColorRuleSet(Struct, frozen=True):
    rules: Rules
    seats: tuple[int, ...]
    refuses: list[tuple[str, bool | int | str]]
    """Each a switch and a value that it cannot have."""
    points: dict[str, int]
    least_points: int
    turns_bonus_card: bool
    soldier_pairs: bool
    kan_of_generals: bool


def rule_sets() -> list[FourColorRuleSet]:
    return [
        FourColorRuleSet(
            each.rules,
            each.seats,
            [(switch, value) for switch, value, _ in each.refuses],
            dict(each.scoring.points),
            each.scoring.least_points,
            each.scoring.turns_bonus_card,
            each.scoring.soldier_pairs,
            each.scoring.kan_of_generals,
        )
        for each in RULE_SETS.values()
    ]

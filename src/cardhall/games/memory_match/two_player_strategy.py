"""Best play for two seats with perfect memories, after Zwick and Paterson (1993).

A position is `pairs` on the board, of which `known` have had one card seen. A move is named by
how many new cards it is willing to turn: 0, 1 or 2.
"""

from functools import cache

TIE = 1e-12


def new_cards_to_turn(pairs: int, known: int, *, may_decline: bool = True) -> int:
    for fewer in range(pairs):
        _gains(fewer)  # From the bottom up, so that the recursion stays shallow.
    values = _move_values(pairs, known, _gains(pairs))
    if not may_decline:
        values.pop(0, None)
    best = max(values.values())
    return max(move for move, value in values.items() if value >= best - TIE)


@cache
def _gains(pairs: int) -> list[float]:
    """For each number known, the lead in pairs that the seat on turn can expect from here on."""
    gains = [float(pairs)] * (pairs + 1)  # With all known, it sweeps the board.
    for known in reversed(range(pairs)):
        gains[known] = max(_move_values(pairs, known, gains).values())
    return gains


def _move_values(pairs: int, known: int, gains: list[float]) -> dict[int, float]:
    if known == pairs:
        return {2: pairs}
    fewer, unseen = _gains(pairs - 1), 2 * pairs - known
    hit = known / unseen
    on_hit = hit * (1 + fewer[known - 1]) if known else 0.0
    # The second new card matches the first, or hands a known pair over, or is new as well.
    second = (1 - known) * (1 + fewer[known])
    if fresh := 2 * (pairs - known - 1):
        second -= fresh * gains[known + 2]
    values = {2: on_hit + (1 - hit) * second / (unseen - 1)}
    if known >= 1:
        values[1] = on_hit - (1 - hit) * gains[known + 1]
    if known >= 2:
        values[0] = 0.0
    return values

"""The moves that a solo player with a perfect memory needs on average."""

from functools import cache

_MOST_CARDS_BY_GROUP_SIZE = {2: 100, 3: 63}
"""Beyond these, working it out would hold a server up."""

Groups = tuple[int, ...]
"""How many groups have had none of their cards seen, one of them, and so on."""


def perfect_average(group_count: int, size: int) -> float | None:
    if group_count * size > _MOST_CARDS_BY_GROUP_SIZE.get(size, 0):
        return None
    return _moves((group_count, *[0] * (size - 1)))


@cache
def _moves(groups: Groups) -> float:
    return 1 + _after_this_move(groups, len(groups), None) if any(groups) else 0


@cache
def _after_this_move(groups: Groups, flips_left: int, alike: int | None) -> float:
    """The player turns new cards, until they know where the rest of the attempt's group lies.

    `alike` is how much of that group has been seen, while all cards turned so far belong to it.
    """
    size = len(groups)
    unseen = sum(count * (size - seen) for seen, count in enumerate(groups))
    if not flips_left or not unseen:
        return _moves(groups)
    total = 0.0
    for seen, count in enumerate(groups):
        if not count:
            continue
        after = tuple(n - (i == seen) + (i == seen + 1) for i, n in enumerate(groups))
        all_known = seen + 1 == size
        on_course = count if flips_left == size else int(seen == alike)
        if on_course:
            rest = _moves(after) if all_known else _after_this_move(after, flips_left - 1, seen + 1)
            total += on_course * (size - seen) * rest
        if astray := count - on_course:  # A group found this way takes a move of its own.
            rest = all_known + _after_this_move(after, flips_left - 1, None)
            total += astray * (size - seen) * rest
    return total / unseen

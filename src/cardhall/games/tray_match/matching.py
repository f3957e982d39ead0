"""The match engine: a tray in which items of one kind gather, and clear.

It knows nothing of Cardhall. An item is any object or mapping with an `id` and whatever
`group_key` reads. No function changes what it is given.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

Item = TypeVar("Item")
GroupKey = str | Sequence[str] | Callable[[Item], Hashable]
"""What makes two items one kind: a field, several fields together, or a function."""

LEAST_MATCH_COUNT = 2


@dataclass(frozen=True, slots=True)
class TrayItem:
    """A ready-made item. Any object or mapping with an `id` and a kind serves as well."""

    id: Hashable
    color: Hashable
    shape: Hashable = None


class Insertion(NamedTuple, Generic[Item]):
    """The tray after an item was inserted, and the place where that item went."""

    new_tray: list[Item]
    insert_index: int


def insert_to_tray(
    item: Item, tray: Sequence[Item], *, group_key: GroupKey[Item] = "color"
) -> Insertion[Item]:
    """Returns an `Insertion` with `item` after the last one of its kind, or else at the end."""
    kind = _kind(item, group_key)
    after_same = (n for n, held in enumerate(tray, 1) if _kind(held, group_key) == kind)
    index = max(after_same, default=len(tray))
    return Insertion([*tray[:index], item, *tray[index:]], index)


def check_match(
    tray: Sequence[Item], match_count: int = 3, *, group_key: GroupKey[Item] = "color"
) -> list[Item] | None:
    """Returns the first `match_count` items of one kind, wherever they lie, or else `None`.

    A `match_count` below 2 raises `ValueError`.
    """
    check_sizes(match_count)
    by_kind: defaultdict[Hashable, list[Item]] = defaultdict(list)
    for item in tray:
        same = by_kind[_kind(item, group_key)]
        same.append(item)
        if len(same) == match_count:
            return same
    return None


def remove_from_tray(tray: Sequence[Item], matched_ids: Iterable[Hashable]) -> list[Item]:
    """Returns the items whose `id` is not among `matched_ids`, in their order."""
    if isinstance(matched_ids, str):
        raise TypeError(f"matched_ids is a list of ids, not the one string {matched_ids!r}.")
    leaving = set(matched_ids)
    return [item for item in tray if _field(item, "id") not in leaving]


def is_tray_full(
    tray: Sequence[object], capacity: int, match_count: int = LEAST_MATCH_COUNT
) -> bool:
    """Returns whether no more items fit.

    Ask after removing any match, because the item in the last slot may have completed one. A
    `capacity` below `match_count`, which is 2 by default, raises `ValueError`.
    """
    check_sizes(match_count, capacity)
    return len(tray) >= capacity


def check_sizes(match_count: int, capacity: int | None = None) -> None:
    """Raises `ValueError` for sizes with which nothing could ever be matched."""
    if not isinstance(match_count, int) or match_count < LEAST_MATCH_COUNT:
        raise ValueError(
            f"match_count is a whole number of {LEAST_MATCH_COUNT} or more, not {match_count!r}."
        )
    if capacity is not None and capacity < match_count:
        raise ValueError(f"A capacity of {capacity} cannot hold a match of {match_count}.")


def _kind(item: Item, group_key: GroupKey[Item]) -> Hashable:
    if callable(group_key):
        return group_key(item)
    if isinstance(group_key, str):
        return _field(item, group_key)
    if not group_key:
        raise ValueError("group_key names no field.")
    return tuple(_field(item, name) for name in group_key)


def _field(item: Any, name: str) -> Hashable:
    try:
        value: Hashable = item[name] if isinstance(item, Mapping) else getattr(item, name)
    except (KeyError, AttributeError):
        raise ValueError(f"The item {item!r} has no {name!r}.") from None
    return value

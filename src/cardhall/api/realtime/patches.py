"""The fields that differ between two snapshots of one viewer.

A patch is worked out from those two alone, so it can tell no more than they would. Fields are
compared as JSON, since Python holds 1 and True to be equal.
"""

from functools import lru_cache

from msgspec import Raw, json

from cardhall.api.realtime.messages import MovesChange, PatchMessage
from cardhall.tables.views.snapshot import EncodedSnapshot

_encode, _fields_of = json.Encoder().encode, json.Decoder(dict[str, Raw]).decode
_items_of = json.Decoder(list[Raw] | None).decode


@lru_cache(maxsize=32)  # A table's viewers ask one after another, and its spectators ask the same.
def patch_between(base: EncodedSnapshot, snapshot: EncodedSnapshot) -> bytes:
    shared, moves = _shared_changes(base.shared, snapshot.shared)
    fields = shared | _changes(_fields_of(base.own), _fields_of(snapshot.own))
    if (view_fields := _view_changes(base.view, snapshot.view)) is None:
        fields["view"] = Raw(snapshot.view)
    return _encode(PatchMessage(base.revision, fields, view_fields or {}, moves))


@lru_cache(maxsize=4)
def _shared_changes(before: bytes, after: bytes) -> tuple[dict[str, Raw], MovesChange | None]:
    old = _fields_of(before)
    fields, moves = _changes(old, _fields_of(after)), None
    if "recent_moves" in fields:
        moves = _moves_change(_items_of(old["recent_moves"]), _items_of(fields["recent_moves"]))
    if moves:
        del fields["recent_moves"]
    return fields, moves


def _moves_change(old: list[Raw] | None, new: list[Raw] | None) -> MovesChange | None:
    if old is None or new is None:
        return None
    kept = next(n for n in range(len(old), -1, -1) if old[len(old) - n :] == new[:n])
    return MovesChange(len(old) - kept, new[kept:])


def _view_changes(before: bytes, after: bytes) -> dict[str, Raw] | None:
    """`None` if the view must be sent whole: one is null, or they have different fields."""
    if before == after:
        return {}
    if not (before.startswith(b"{") and after.startswith(b"{")):
        return None
    old, new = _fields_of(before), _fields_of(after)
    return _changes(old, new) if list(old) == list(new) else None


def _changes(old: dict[str, Raw], new: dict[str, Raw]) -> dict[str, Raw]:
    return {name: value for name, value in new.items() if value != old[name]}

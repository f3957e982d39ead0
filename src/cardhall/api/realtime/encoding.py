"""What a subscription gives, as the JSON that one connection is sent."""

from msgspec import Struct, json

from cardhall.api.realtime.messages import ListingMessage
from cardhall.api.realtime.patches import patch_between
from cardhall.tables.views.lobby import Listing
from cardhall.tables.views.snapshot import EncodedSnapshot

_encode = json.Encoder().encode


def encoded(item: object) -> bytes:
    """Whole, and in no envelope."""
    return item.joined() if isinstance(item, EncodedSnapshot) else _encode(item)


class StreamEncoder(Struct, gc=False):
    """Whatever it encodes must be sent, in that order, since the next patch starts from there."""

    sends_patches: bool
    base: EncodedSnapshot | None = None

    def bare(self, item: object) -> bytes:
        """For an event stream, where snapshots and listings have no envelope."""
        return (isinstance(item, EncodedSnapshot) and self._patch_to(item)) or encoded(item)

    def for_socket(self, item: object) -> bytes:
        if isinstance(item, EncodedSnapshot):
            return self._patch_to(item) or b'{"type":"snapshot","snapshot":%b}' % item.joined()
        return _encode(ListingMessage(item) if isinstance(item, Listing) else item)

    def _patch_to(self, snapshot: EncodedSnapshot) -> bytes | None:
        if not self.sends_patches:
            return None
        base, self.base = self.base, snapshot
        return patch_between(base, snapshot) if base else None

"""The one kind of WebSocket frame that play consists of: a whole text message, uncompressed.

websockets takes a tenth of a busy server's CPU to read and write these. It has every other kind.
"""

from websockets.frames import apply_mask  # type: ignore[attr-defined]

_WHOLE_TEXT, _MASKED, _MASK_BYTES = 0x81, 0x80, 4
_TWO_BYTE_LENGTH, _EIGHT_BYTE_LENGTH = 126, 127


def text_frame(text: bytes) -> bytes:
    """As a server sends it."""
    return _header(len(text)) + text


def text_in(data: bytes) -> bytes | None:
    """`None` unless `data` is exactly one such frame from a client, and shorter than 64 KiB."""
    start = _MASK_BYTES + (2 if len(data) < 2 + _MASK_BYTES + _TWO_BYTE_LENGTH else 4)
    if not 0 <= (length := len(data) - start) < 2**16:
        return None
    if data[: start - _MASK_BYTES] != _header(length, _MASKED):
        return None
    return apply_mask(data[start:], data[start - _MASK_BYTES : start])


def least_frame_bytes(payload_bytes: int) -> int:
    """Of any frame from a client, which may write its length in more bytes than it needs."""
    return len(_header(payload_bytes)) + _MASK_BYTES + payload_bytes


def _header(length: int, mask_bit: int = 0) -> bytes:
    if length < _TWO_BYTE_LENGTH:
        return b"%c%c" % (_WHOLE_TEXT, mask_bit | length)
    code, size = (_TWO_BYTE_LENGTH, 2) if length < 2**16 else (_EIGHT_BYTE_LENGTH, 8)
    return b"%c%c%b" % (_WHOLE_TEXT, mask_bit | code, length.to_bytes(size))

"""Checks what a picture would cost to decode, and leaves out everything but its pixels.

Pillow cannot be asked: opening a file already parses its metadata, which can take gigabytes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from struct import unpack_from

from cardhall.common.refusals import Invalid

MIB = 1024 * 1024
MOST_UPLOAD_BYTES = 8 * MIB
MOST_SIDE = 16_384
MOST_SCANS = 20
MOST_BLOCKS = 4096
"""Of a JPEG's segments, a PNG's chunks, or a GIF's blocks before its first frame."""


@dataclass(frozen=True)
class Kind:
    name: str
    pillow_format: str
    most_pixels: int
    most_bytes: int

    def check(self, width: int, height: int, size: int) -> None:
        if width * height > self.most_pixels:
            raise _too_large(f"A {self.name} may have {self.most_pixels:,} pixels.")
        if max(width, height) > MOST_SIDE:
            raise _too_large(f"A side may have {MOST_SIDE:,} pixels.")
        if size > self.most_bytes:
            raise _too_large(f"A {self.name} may have {self.most_bytes:,} bytes.")


# Only a JPEG of one scan, as cameras make, can be decoded without holding all of its pixels.
JPEG = Kind("JPEG", "JPEG", 25_000_000, MOST_UPLOAD_BYTES)
PROGRESSIVE_JPEG = Kind("progressive JPEG", "JPEG", 2_100_000, MIB)
PNG = Kind("PNG", "PNG", 3_100_000, MOST_UPLOAD_BYTES)
GIF = Kind("GIF", "GIF", 2_100_000, MOST_UPLOAD_BYTES)
WEBP = Kind("WebP", "WEBP", 800_000, MIB)


@dataclass
class Stripped:
    kind: Kind
    parts: list[memoryview] = field(default_factory=list)
    """Joined, they are a file of the same picture."""
    exif: bytes = b""


def _too_large(limit: str) -> Invalid:
    return Invalid("invalid_image", f"The picture is too large. {limit}")


def strip(file: bytes) -> Stripped:
    """A damaged file raises `ValueError`, `IndexError` or `struct.error`."""
    if file.startswith(b"\xff\xd8"):
        return _strip_jpeg(file)
    if file.startswith(b"\x89PNG\r\n\x1a\n"):
        return _strip_png(file)
    if file.startswith((b"GIF87a", b"GIF89a")):
        return _strip_gif(file)
    if file.startswith(b"RIFF") and file.startswith(b"WEBP", 8):
        return _check_webp(file)
    raise ValueError("unknown format")


def _blocks() -> Iterator[int]:
    yield from range(MOST_BLOCKS)
    raise _too_large(f"A file may have {MOST_BLOCKS:,} blocks.")


_BASELINE, _EXTENDED, _PROGRESSIVE, _SCAN, _EXIF, _FILL = 0xC0, 0xC1, 0xC2, 0xDA, 0xE1, 0xFF
_JPEG_DECODING = {0xC4, 0xDB, 0xDD, 0xE0, 0xEE}
"""The tables, the restart interval, and the two segments that name a colour space."""
_MOST_JPEG_HEADER_BYTES = 128 * 1024


def _strip_jpeg(file: bytes) -> Stripped:
    view, at, frame = memoryview(file), 2, None
    stripped = Stripped(JPEG, [view[:2]])
    for _ in _blocks():
        lead, marker, length = unpack_from(">BBH", file, at)
        if lead != _FILL or marker in (_FILL, 0):  # Padding, which decoders skip.
            at += 1
            continue
        if marker == _SCAN:
            break
        if length < 2:  # It would swallow the next segment, and show a decoder what is inside.
            raise ValueError("no length")
        segment = view[at : at + 2 + length]
        if marker in (_BASELINE, _EXTENDED, _PROGRESSIVE):
            if frame:
                raise ValueError("two frames")
            frame = marker, *unpack_from(">HHB", segment, 5)
            stripped.parts.append(segment)
        elif marker in _JPEG_DECODING:
            stripped.parts.append(segment)
        elif marker == _EXIF and file.startswith(b"Exif\0\0", at + 4):
            stripped.exif = stripped.exif or bytes(segment[4:])
        at += len(segment)
    if frame is None or sum(map(len, stripped.parts)) > _MOST_JPEG_HEADER_BYTES:
        raise ValueError("no usable header")
    process, height, width, components = frame
    if process == _PROGRESSIVE or file[at + 4] < components:
        stripped.kind = PROGRESSIVE_JPEG
    stripped.kind.check(width, height, len(file) - at)
    if stripped.kind is PROGRESSIVE_JPEG and file.count(b"\xff\xda", at) > MOST_SCANS:
        raise _too_large(f"A progressive JPEG may have {MOST_SCANS} scans.")
    stripped.parts.append(view[at:])
    return stripped


def _strip_png(file: bytes) -> Stripped:
    view, at = memoryview(file), 33
    length, name, width, height = unpack_from(">I4sII", file, 8)
    if (length, name) != (13, b"IHDR"):
        raise ValueError("no header")
    PNG.check(width, height, len(file))
    stripped = Stripped(PNG, [view[:at]])
    for _ in _blocks():
        length, name = unpack_from(">I4s", file, at)
        chunk = view[at : at + 12 + length]
        if name == b"IDAT" or (name in (b"PLTE", b"tRNS", b"IEND") and length <= 3 * 256):
            stripped.parts.append(chunk)
        elif name == b"eXIf":
            stripped.exif = bytes(chunk[8:1024])  # The orientation is among the first tags.
        at += len(chunk)
        if name == b"IEND" or at == len(file):
            break
    return stripped


def _strip_gif(file: bytes) -> Stripped:
    view, blocks = memoryview(file), _blocks()
    width, height, flags = unpack_from("<HHB", file, 6)
    at = 13 + (3 << (flags & 7) + 1 if flags & 0x80 else 0)  # After the palette, if it has one.
    stripped = Stripped(GIF, [view[:at]])
    while file[at] == ord("!"):
        start, at = at, at + 2
        for _ in blocks:
            length = file[at]
            at += 1 + length
            if not length:
                break
        if file.startswith(b"!\xf9\x04", start) and at - start == 8:  # The transparent colour.
            stripped.parts.append(view[start:at])
    separator, left, top, frame_width, frame_height = unpack_from("<cHHHH", file, at)
    if separator != b",":
        raise ValueError("no frame")
    # A frame that sticks out enlarges the picture.
    GIF.check(max(width, left + frame_width), max(height, top + frame_height), len(file))
    stripped.parts.append(view[at:])
    return stripped


def _check_webp(file: bytes) -> Stripped:
    """Its metadata is not compressed, and nothing parses it, so it can stay."""
    name = file[12:16]
    if name == b"VP8X":
        width, height = (int.from_bytes(file[at : at + 3], "little") + 1 for at in (24, 27))
    elif name == b"VP8L":
        [bits] = unpack_from("<I", file, 21)
        width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    elif name == b"VP8 ":
        width, height = (side & 0x3FFF for side in unpack_from("<HH", file, 26))
    else:
        raise ValueError("no header")
    WEBP.check(width, height, len(file))
    return Stripped(WEBP, [memoryview(file)])


def orientation(exif: bytes) -> int:
    """EXIF's number for how the camera was held. It is 1, upright, unless the tag says more."""
    tiff = exif.removeprefix(b"Exif\0\0")

    def number(at: int, size: int) -> int:
        return int.from_bytes(tiff[at : at + size], "little" if tiff[:2] == b"II" else "big")

    directory = number(4, 4)
    for index in range(min(number(directory, 2), 256)):
        if number(entry := directory + 2 + 12 * index, 2) == 0x0112:
            return number(entry + 8, 2)
    return 1

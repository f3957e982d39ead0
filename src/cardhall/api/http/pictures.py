"""Makes an avatar, or the side of a card, from an uploaded picture."""

from collections.abc import Callable
from io import BytesIO
from typing import IO, TYPE_CHECKING

from cardhall.api.http.picture_formats import orientation, strip
from cardhall.common.refusals import Invalid

if TYPE_CHECKING:
    from PIL.Image import Image

AVATAR_PIXELS = 192
SAMPLED_PIXELS = 3 * AVATAR_PIXELS
CARD_PIXELS = 512
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


def make_avatar(upload: IO[bytes]) -> bytes:
    """A small square."""
    return _webp_of(upload, _square)


def make_card_picture(upload: IO[bytes]) -> bytes:
    """The whole picture, since a crop could cut a face off."""
    return _webp_of(upload, _fitted)


def _webp_of(upload: IO[bytes], shrink: Callable[["Image"], "Image"]) -> bytes:
    """Made from the pixels alone. It overwrites `upload`."""
    try:
        small = _upright(upload, shrink, *_strip_in_place(upload))
    except Invalid:
        raise
    except Exception:  # Decoders fail in many ways on a damaged file.
        raise Invalid("invalid_image", "That is not a whole JPEG, PNG, WebP or GIF.") from None
    small.info.clear()
    small.save(output := BytesIO(), "WEBP", quality=85, method=2)
    return output.getvalue()


def _strip_in_place(upload: IO[bytes]) -> tuple[str, bytes]:
    """So that the file and its pixels are never in memory together. Gives its format and EXIF."""
    upload.seek(0)
    stripped = strip(upload.read())
    upload.seek(0)
    for part in stripped.parts:
        upload.write(part)
    upload.truncate()
    return stripped.kind.pillow_format, stripped.exif


def _upright(
    upload: IO[bytes], shrink: Callable[["Image"], "Image"], pillow_format: str, exif: bytes
) -> "Image":
    # Loaded late, for a quick start. Without the plug-in, Pillow would load all that it has.
    from PIL import Image, WebPImagePlugin  # noqa: F401

    with Image.open(upload, formats=[pillow_format]) as picture:
        small = shrink(picture)
        turn = _TURNS.get(orientation(exif or picture.info.get("exif", b"")))
    return small.transpose(Image.Transpose[turn]) if turn else small


def _square(picture: "Image") -> "Image":
    # A JPEG can be decoded at an eighth of its size, and a long thin one has to be.
    least = min(AVATAR_PIXELS, min(picture.size) * 2000 // max(picture.size)) or 1
    picture.draft("RGB", (least, least))
    side = min(picture.size)
    left, top = (picture.width - side) // 2, (picture.height - side) // 2
    box = (left, top, left + side, top + side)
    sample = _sampled(picture, (min(side, SAMPLED_PIXELS),) * 2, box)
    return sample.resize((AVATAR_PIXELS,) * 2, reducing_gap=1)


def _fitted(picture: "Image") -> "Image":
    size = _within(picture.size, CARD_PIXELS)
    picture.draft("RGB", size)
    return _sampled(picture, _within(picture.size, 2 * CARD_PIXELS)).resize(size)


def _within(size: tuple[int, int], most: int) -> tuple[int, int]:
    scale = min(1, most / max(size))
    return round(size[0] * scale) or 1, round(size[1] * scale) or 1


def _sampled(
    picture: "Image", size: tuple[int, int], box: tuple[int, int, int, int] | None = None
) -> "Image":
    """This comes first, since converting or filtering would copy the whole picture."""
    from PIL.Image import Resampling

    sample = picture.resize(size, Resampling.NEAREST, box)
    picture.close()  # Frees its pixels.
    return sample.convert("RGBA")

"""Makes an avatar from an uploaded picture."""

from io import BytesIO
from typing import IO, TYPE_CHECKING

from cardhall.api.http.picture_formats import orientation, strip
from cardhall.common.refusals import Invalid

if TYPE_CHECKING:
    from PIL.Image import Image

AVATAR_PIXELS = 192
SAMPLED_PIXELS = 3 * AVATAR_PIXELS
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
    """A small square WebP made from the pixels alone. It overwrites `upload`."""
    try:
        square = _square(upload, *_strip_in_place(upload))
    except Invalid:
        raise
    except Exception:  # Decoders fail in many ways on a damaged file.
        raise Invalid("invalid_image", "That is not a whole JPEG, PNG, WebP or GIF.") from None
    square.info.clear()
    square.save(output := BytesIO(), "WEBP", quality=85, method=2)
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


def _square(upload: IO[bytes], pillow_format: str, exif: bytes) -> "Image":
    # Loaded late, for a quick start. Without the plug-in, Pillow would load all that it has.
    from PIL import Image, WebPImagePlugin  # noqa: F401

    with Image.open(upload, formats=[pillow_format]) as picture:
        # A JPEG can be decoded at an eighth of its size, and a long thin one has to be.
        least = min(AVATAR_PIXELS, min(picture.size) * 2000 // max(picture.size)) or 1
        picture.draft("RGB", (least, least))
        side = min(picture.size)
        left, top = (picture.width - side) // 2, (picture.height - side) // 2
        # Sampled first, since converting or filtering would copy the whole picture.
        sample = picture.resize(
            (min(side, SAMPLED_PIXELS),) * 2,
            Image.Resampling.NEAREST,
            (left, top, left + side, top + side),
        )
        turn = _TURNS.get(orientation(exif or picture.info.get("exif", b"")))
        picture.close()  # Frees its pixels.
    square = sample.convert("RGBA").resize((AVATAR_PIXELS,) * 2, reducing_gap=1)
    return square.transpose(Image.Transpose[turn]) if turn else square

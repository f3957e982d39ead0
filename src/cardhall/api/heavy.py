"""Password hashes, pictures, replays and hints: each takes a core or tens of MB, so they queue."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cardhall.api.limits import Capacity
from cardhall.tables.refusals import Invalid

T = TypeVar("T")

SWITCH_SECONDS = 0.0001
AVATAR_PIXELS = 192
MOST_SOURCE_PIXELS = 20_000_000
PICTURE_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


class HeavyWork:
    def __init__(self, queue: Capacity) -> None:
        self._queue = queue
        self._thread = ThreadPoolExecutor(1, "cardhall-heavy")

    async def hash_password(self, password: str) -> str:
        return await self.run(lambda: _hash(password))

    async def password_matches(self, password: str, password_hash: str) -> bool:
        return await self.run(lambda: _matches(password, password_hash))

    async def make_avatar(self, upload: bytes) -> bytes:
        return await self.run(lambda: _avatar(upload))

    async def run(self, job: Callable[[], T]) -> T:
        with self._queue.hold("all"):
            return await asyncio.get_running_loop().run_in_executor(self._thread, _giving_way, job)


def _giving_way(job: Callable[[], T]) -> T:
    """An action waits for the interpreter's lock a dozen times, by default for 5 ms each."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        return job()
    finally:
        sys.setswitchinterval(usual)


def _hash(password: str) -> str:
    from argon2 import PasswordHasher

    return PasswordHasher().hash(password)


def _matches(password: str, password_hash: str) -> bool:
    from argon2 import PasswordHasher, exceptions

    try:
        return PasswordHasher().verify(password_hash, password)
    except exceptions.VerifyMismatchError:
        return False


def _avatar(upload: bytes) -> bytes:
    """A small square WebP made from the pixels alone, so nothing else in the file survives."""
    from io import BytesIO

    from PIL import Image, ImageOps

    size, output = (AVATAR_PIXELS, AVATAR_PIXELS), BytesIO()
    too_large = Invalid("invalid_image", f"The picture has over {MOST_SOURCE_PIXELS:,} pixels.")
    try:
        with Image.open(BytesIO(upload), formats=PICTURE_FORMATS) as picture:
            picture.draft("RGB", size)  # A JPEG can be decoded at a fraction of its size.
            if picture.width * picture.height > MOST_SOURCE_PIXELS:
                raise too_large
            square = ImageOps.fit(ImageOps.exif_transpose(picture).convert("RGBA"), size)
    except (Invalid, Image.DecompressionBombError):
        raise too_large from None
    except Exception:  # Decoders fail in many ways on a damaged file.
        raise Invalid("invalid_image", "That is not a whole JPEG, PNG, WebP or GIF.") from None
    square.info.clear()
    square.save(output, "WEBP", quality=85)
    return output.getvalue()

"""Voice clips. They are MP3, which every browser plays; the client encodes it."""

import io

from cardhall.common.refusals import Invalid

MOST_SECONDS = 30
MOST_BYTES = 256 * 1024
ENCODER_PADDING_SECONDS = 0.5
MEDIA_TYPE = "audio/mpeg"


def seconds_of(clip: bytes) -> float:
    from tinytag import TinyTag, TinyTagException

    try:
        found = TinyTag.get("clip.mp3", file_obj=io.BytesIO(clip), tags=False)
    except TinyTagException:
        found = None
    if not (found and found.duration and found.samplerate and clip.startswith((b"\xff", b"ID3"))):
        raise Invalid("invalid_clip", "The clip is not an MP3 file.")
    if found.duration > MOST_SECONDS + ENCODER_PADDING_SECONDS:
        raise Invalid("invalid_clip", f"A clip can be {MOST_SECONDS} s long.")
    return round(min(found.duration, MOST_SECONDS), 1)

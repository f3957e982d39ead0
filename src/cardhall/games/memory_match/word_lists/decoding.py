"""The text of a word list, in whichever encoding a spreadsheet or an editor saved it."""

import codecs

from cardhall.engine.errors import InvalidDeck

# Thai's cp874 is left out: short Chinese lists are taken for it.
GUESSED = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5", "cp932", "cp949"),
    *(f"cp{page}" for page in range(1250, 1259)),
)
# Python also has codecs, such as punycode, that no file is saved in.
_NAMEABLE = ("utf-8", "utf-16", "utf-32", "ascii", "cp", "iso8859", "mac-", "koi8", "tis")
_NAMEABLE_EAST_ASIAN = ("gb", "big5", "euc", "shift")


def decode(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, with U+FFFD for each byte that does not fit, and the name of its encoding."""
    import chardet  # Only here, so that a program that merely plays Memory never loads it.

    encoding = (
        encoding
        or chardet.detect(
            content, include_encodings=GUESSED, max_bytes=len(content) + 1, compat_names=False
        )["encoding"]
    )
    if encoding is None:
        raise InvalidDeck("It is neither text nor a spreadsheet. Save it as CSV or xlsx.")
    try:
        if not codecs.lookup(encoding).name.startswith(_NAMEABLE + _NAMEABLE_EAST_ASIAN):
            raise LookupError
    except (LookupError, ValueError):
        raise InvalidDeck(f"There is no encoding {encoding!r}.", None, "encoding") from None
    return content.decode(encoding, "replace").lstrip("\ufeff").rstrip("\x1a"), encoding

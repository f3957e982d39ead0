"""When two names are the same name."""

import unicodedata

import regex

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_REORDERING = regex.compile(r"\p{Bidi_Control}")
_SHOWS = regex.compile(r"[^\p{Mark}\p{Format}\s]")
_BRAILLE_BLANK = "\u2800"


def sign_in_name(username: str) -> str:
    """NFKC_Casefold, from Unicode's identifier rules (UAX #31), with runs of spaces as one.

    So letter case, a Chinese keyboard's full-width letters and invisible characters all fall away.
    PRECIS would refuse the joiners and selectors inside emoji.
    """
    visible = _INVISIBLE.sub("", folded(username))
    return " ".join(unicodedata.normalize("NFKC", visible).replace(_BRAILLE_BLANK, " ").split())


def folded(username: str) -> str:
    """The stored key of an old account whose name differs from another's only invisibly."""
    return unicodedata.normalize("NFKC", username).casefold()


def shows_as_nothing(username: str) -> bool:
    return not _SHOWS.search(sign_in_name(username))


def as_shown(username: str) -> str:
    """Without the controls that would reorder it, or the text around it, on a page."""
    return unicodedata.normalize("NFC", _REORDERING.sub("", username)).strip()

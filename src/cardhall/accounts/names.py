"""When two names are the same name."""

import unicodedata

import regex

from cardhall.accounts.marks import composed, respelled

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_REORDERING = regex.compile(r"\p{Bidi_Control}")
_SHOWS = regex.compile(r"[^\p{Mark}\p{Format}\s]")
_BRAILLE_BLANK = "\u2800"


def name_key(name: str) -> str:
    """Equal for two names that are the same. `shared/platform/names.ts` is the client's twin.

    An Icelandic Ð looks just like Đ, and old Vietnamese keyboards type it.
    """
    return respelled(_visible(name)).replace("ð", "đ")


def sign_in_keys(username: str) -> list[str]:
    """The keys that an account of this name may be stored under, the most exact first.

    When a release made two accounts' names the same, one of them kept its older key.
    """
    return list(dict.fromkeys((folded(username), _visible(username), name_key(username))))


def _visible(username: str) -> str:
    """NFKC_Casefold, from Unicode's identifier rules (UAX #31), with runs of spaces as one.

    So letter case, a Chinese keyboard's full-width letters and invisible characters all fall away.
    PRECIS would refuse the joiners and selectors inside emoji.
    """
    visible = _INVISIBLE.sub("", folded(username))
    return " ".join(unicodedata.normalize("NFKC", visible).replace(_BRAILLE_BLANK, " ").split())


def folded(username: str) -> str:
    return unicodedata.normalize("NFKC", username).casefold()


def shows_as_nothing(username: str) -> bool:
    return not _SHOWS.search(_visible(username))


def as_shown(username: str) -> str:
    """Without the controls that would reorder it, or the text around it, on a page."""
    return composed(_REORDERING.sub("", username)).strip()

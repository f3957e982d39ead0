"""The built-in sets of faces."""

from itertools import product

from msgspec import Struct

MOST_CARDS = 400
DEFAULT_THEME = "emoji"


class Theme(Struct, frozen=True):
    faces: tuple[str, ...]
    in_order: bool = False
    """A small board takes the first faces, as a learner meets them, and not a random choice."""
    flip_back_delay_ms: int = 1000


_SHAPES = ("circle", "square", "triangle", "diamond", "star", "heart", "cross", "moon")
_FILLS = ("solid", "outline", "striped", "dotted")

# No emoji is newer than iOS 14 and Android 10.
THEMES = {
    "emoji": Theme(tuple("🐶🐱🐼🦊🐸🐵🐙🦋🐢🐳🦀🐘🌻🌵🌈🌙🍕🍦🎂🍔🚗🚀🚲⛵🎈🎁🎸⚽🔑👑🏠🔔")),
    "numbers": Theme(tuple(str(n + 1) for n in range(MOST_CARDS // 2)), in_order=True),
    # Six Greek and Cyrillic capitals that look like no Latin one make the alphabet up to 32.
    "letters": Theme(tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZΔΣΩΨЖЯ"), in_order=True),
    "shapes": Theme(tuple(f"{shape}-{fill}" for fill, shape in product(_FILLS, _SHAPES)), True),
    "hiragana": Theme(
        tuple("あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみ"), True
    ),
    "fruit": Theme(
        tuple("🍎🍌🍇🍓🍉🍍🍒🥝🍊🍋🍐🍑🥥🥭🍈🌿🥑🍯🍆🥕🌽🥦🥒🥔🍄🥜🌰🍠🥬🧄🧅🌾"),
        in_order=True,
        flip_back_delay_ms=900,
    ),
    "four_color": Theme(
        (*map("".join, product("YRGW", "KAERHCP")), "J1", "J2", "J3", "J4", "J5"),
    ),
}

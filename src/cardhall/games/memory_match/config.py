"""A round's config: the board, its faces and the variant."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from math import isqrt
from random import Random
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from cardhall.engine.decks import MOST_SIDE_CHARACTERS, Id, Language
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.rng import sampled, shuffled
from cardhall.engine.values import Json, parse
from cardhall.games.memory_match.themes import DEFAULT_THEME, MOST_CARDS, THEMES

MOST_SEATS = 4
MOST_FACE_CHARACTERS = MOST_SIDE_CHARACTERS

Difficulty = Literal["easy", "medium", "hard", "expert"]
GRIDS: dict[Difficulty, tuple[int, int]] = {
    "easy": (4, 3),
    "medium": (4, 4),
    "hard": (6, 6),
    "expert": (8, 8),
}

Face = Annotated[str, Meta(min_length=1, max_length=MOST_FACE_CHARACTERS)]
Label = Annotated[str, Meta(max_length=MOST_FACE_CHARACTERS)]
Side = Annotated[int, Meta(ge=1, le=MOST_CARDS)]
Group = tuple[str, ...]
Entry = str | Group
"""A group, or the one face that all of its cards have."""


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    difficulty: Difficulty | None = None
    grid_cols: Side | None = None
    grid_rows: Side | None = None
    theme: str | None = None
    faces: tuple[Face | tuple[Face, ...], ...] | None = None
    """One entry a group: its face, or a face for each of its cards (猫 and cat)."""
    layout: tuple[Face | Annotated[int, Meta(ge=0)], ...] | None = None
    """For each place on the board, its face or the number of its group."""
    max_face_up_count: Annotated[int, Meta(ge=2, le=MOST_CARDS)] = 2
    flip_back_delay_ms: Annotated[int, Meta(ge=0, le=60_000)] | None = None
    time_limit_seconds: Annotated[float, Meta(gt=0, le=86_400)] | None = None
    seats: Annotated[int, Meta(ge=1, le=MOST_SEATS)] | None = None
    first_player_index: Annotated[int, Meta(ge=0)] = 0
    # Left out unless they are given, so that other rounds keep their configs and their proofs.
    deck_id: Id | UnsetType = UNSET
    pictures: dict[Face, Label] | UnsetType = UNSET
    """The faces that are ids of pictures, each with its label."""
    languages: tuple[Language | None, ...] | UnsetType = UNSET
    """One for each card of a group, for speech."""


def read_config(given: Json) -> Config:
    return parse(given, Config, InvalidConfig, "config")


def completed(config: Config, seats: int, rng: Random) -> Config:
    """With every default filled in: `faces` has the groups in play, and `layout` their cards."""
    _check_seats(config, seats)
    cols, rows = grid_of(config)
    size = config.max_face_up_count
    theme = _theme_name(config, cols * rows // size)
    entries = _entries(config, theme)
    _check_entries(entries, size)
    if config.languages is not UNSET and len(config.languages) != size:
        raise InvalidConfig(f"languages needs {size} entries, one for each card of a group.")
    _check_grid(cols, rows, size, len(entries) if config.layout is None else MOST_CARDS)
    groups, layout = _deal(config, theme, entries, cols * rows, rng)
    delay = THEMES[theme or DEFAULT_THEME].flip_back_delay_ms
    return replace(
        config,
        difficulty=next((name for name, grid in GRIDS.items() if grid == (cols, rows)), None),
        grid_cols=cols,
        grid_rows=rows,
        theme=theme,
        faces=tuple(groups),
        layout=tuple(layout),
        flip_back_delay_ms=delay
        if config.flip_back_delay_ms is None
        else config.flip_back_delay_ms,
        seats=seats,
        pictures=UNSET if config.pictures is UNSET else _dealt_only(config.pictures, set(layout)),
    )


def _dealt_only(pictures: dict[str, str], dealt: set[str]) -> dict[str, str]:
    return {face: label for face, label in pictures.items() if face in dealt}


def _check_seats(config: Config, seats: int) -> None:
    if not 1 <= seats <= MOST_SEATS:
        raise InvalidConfig(f"Memory takes 1 to {MOST_SEATS} seats, not {seats}.")
    if config.seats not in (None, seats):
        raise InvalidConfig(f"The config is for {config.seats} seats, but there are {seats}.")
    if config.first_player_index >= seats:
        raise InvalidConfig(f"first_player_index must be below {seats}, the number of seats.")


def squarest_grid(count: int) -> tuple[int, int]:
    rows = max(n for n in range(1, isqrt(count) + 1) if count % n == 0)
    return count // rows, rows


def grid_of(config: Config) -> tuple[int, int]:
    named = GRIDS[config.difficulty] if config.difficulty else None
    if config.grid_cols is None and config.grid_rows is None:
        if named or not config.layout:
            return named or GRIDS["medium"]
        return squarest_grid(len(config.layout))
    if config.grid_cols is None or config.grid_rows is None:
        raise InvalidConfig("Give both grid_cols and grid_rows, or neither.")
    grid = config.grid_cols, config.grid_rows
    if named not in (None, grid):
        raise InvalidConfig(f"The difficulty {config.difficulty} is not {grid[0]}×{grid[1]}.")
    return grid


def _check_grid(cols: int, rows: int, size: int, group_count: int) -> None:
    count, most_cards = cols * rows, min(MOST_CARDS, group_count * size)
    if count > MOST_CARDS:
        fault = f"has over {MOST_CARDS} cards"
    elif count % size:
        fault = f"cannot be dealt in groups of {size}"
    elif count > most_cards:
        fault = f"needs {count // size} different faces, but there are {group_count}"
    else:
        return
    working = [
        (c, r)
        for r in range(1, isqrt(most_cards) + 1)
        for c in range(r, most_cards // r + 1)
        if c * r % size == 0
    ]
    wide, high = max(cols, rows), min(cols, rows)
    working.sort(key=lambda grid: (grid[0] - wide) ** 2 + (grid[1] - high) ** 2)
    sizes = ", ".join(f"{c}×{r}" for c, r in working[:3]) or "none"
    raise InvalidConfig(f"A {cols}×{rows} board {fault}. Sizes that work: {sizes}.")


def _theme_name(config: Config, group_count: int) -> str | None:
    if config.theme is not None and config.theme not in THEMES:
        raise InvalidConfig(f"There is no theme {config.theme!r}. The themes: {', '.join(THEMES)}.")
    if config.theme or config.faces is not None or _layout_names_faces(config):
        return config.theme
    return DEFAULT_THEME if group_count <= len(THEMES[DEFAULT_THEME].faces) else "numbers"


def _layout_names_faces(config: Config) -> bool:
    return any(isinstance(place, str) for place in config.layout or ())


def _deal(
    config: Config, theme: str | None, entries: Sequence[Entry], count: int, rng: Random
) -> tuple[list[Group], list[str]]:
    size, layout = config.max_face_up_count, config.layout
    if layout is not None and len(layout) != count:
        raise InvalidConfig(f"The layout has {len(layout)} cards, but the board has {count}.")
    if layout is not None:
        faces = _faces_of_layout(layout, entries, size)
        return _groups_in(faces, entries, size), faces
    in_order = config.faces is None and theme is not None and THEMES[theme].in_order
    chosen = entries[: count // size] if in_order else sampled(entries, count // size, rng)
    groups = [_group(entry, size) for entry in chosen]
    return groups, shuffled((face for group in groups for face in group), rng)


def _entries(config: Config, theme: str | None) -> Sequence[Entry]:
    if config.faces is not None:
        return config.faces
    if _layout_names_faces(config):
        return tuple(dict.fromkeys(map(str, config.layout or ())))
    assert theme
    return THEMES[theme].faces


def _check_entries(entries: Sequence[Entry], size: int) -> None:
    """Without making groups of them, since most of a long list is never dealt."""
    first_with: dict[str, int] = {}
    for index, entry in enumerate(entries):
        if not isinstance(entry, str) and len(entry) != size:
            raise InvalidConfig(f"faces[{index}] has {len(entry)} cards, but a group has {size}.")
        for written in _group(entry, 1):
            if not (face := as_it_looks(written)):
                raise InvalidConfig(f"faces[{index}] is blank.")
            if (first := first_with.setdefault(face, index)) != index:
                raise InvalidConfig(f"faces[{first}] and faces[{index}] both have {face!r}.")


def _group(entry: Entry, size: int) -> Group:
    return (entry,) * size if isinstance(entry, str) else entry


def as_it_looks(face: str) -> str:
    """Equal for two faces that nobody could tell apart."""
    return " ".join(unicodedata.normalize("NFC", face).split())


def _faces_of_layout(
    layout: tuple[str | int, ...], entries: Sequence[Entry], size: int
) -> list[str]:
    faces, placed = [], Counter[int]()
    for place in layout:
        if isinstance(place, int):
            if place >= len(entries):
                raise InvalidConfig(
                    f"The layout has group {place}; they are 0 to {len(entries) - 1}."
                )
            placed[place] += 1
            place = _group(entries[place], size)[(placed[place] - 1) % size]
        faces.append(place)
    return faces


def _groups_in(faces: list[str], entries: Sequence[Entry], size: int) -> list[Group]:
    dealt = Counter(faces)
    used = [_group(each, size) for each in entries if not dealt.keys().isdisjoint(_group(each, 1))]
    wanted = Counter(face for group in used for face in group)
    for face in dealt | wanted:
        if dealt[face] != wanted[face]:
            raise InvalidConfig(f"The layout has {dealt[face]} of {face!r}, not {wanted[face]}.")
    return used

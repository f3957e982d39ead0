"""An exception's message, without the values in it that could be a secret or a hand.

A game may put anything in a message, so this lists what may stay: the text that the failing code
itself has, and the plain words in a message of Python's or a library's.
"""

import builtins
import dis
import gc
import re
import sys
import traceback
from collections import deque
from collections.abc import Iterator
from itertools import groupby
from types import FrameType, FunctionType, ModuleType

from cardhall.engine.errors import IllegalAction

HIDDEN = "…"
MOST_SEARCHED, MOST_SHOWN = 2000, 500
MOST_VALUES = 10_000
"""How many of the failing code's values are looked for in the message, the nearest first."""

_LIBRARIES = sys.stdlib_module_names | {
    *("litestar", "psycopg", "redis", "sqlalchemy", "uvicorn", "websockets")
}
_COMMON_NAMES = {*dir(builtins), "NoneType", "HTTP", "I/O", "JSON", "NULL", "SQL", "UNIQUE", "URL"}
_PLAIN_WORD = re.compile(r"[A-Z]?[a-z]{1,18}(['_.-][a-z]{1,18}){0,3}|[!-/:-@]+")
_CARD_OR_KEY = re.compile(r"\b([A-Z]{2}|[A-Z]\d+|\d+[A-Z])\b|(?=[\w-]*[A-Z\d])[\w-]{24,}", re.ASCII)
_PART = re.compile(
    r"""
    (?<!\w) b? (?P<mark>['"]) (?P<quoted> (\\.|.)*? ) ((?P=mark)(?!\w)|$)
    | [\[{] .* [\]}] | \( (?!\)) .* \) | [\[{] .* | \( (?!\)) .*
    | (?P<word> [^\s,;:()\[\]{}]+ (:[^\s,;()\[\]{}]+)* )
    """,
    re.VERBOSE,
)


def message_of(error: BaseException) -> str:
    if isinstance(error, IllegalAction):  # Even the plain names of legal actions tell of a hand.
        return HIDDEN
    if isinstance(error, OSError) and error.errno and error.strerror:
        file = f": {error.filename}" if error.filename else ""
        return f"[Errno {error.errno}] {redacted(str(error.strerror))}{file}"
    try:
        text = str(error)
    except Exception:
        return HIDDEN
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    return redacted(text, *reversed(frames), keeps_plain_words=_is_a_librarys(error))


def redacted(text: str, *frames: FrameType, keeps_plain_words: bool = True) -> str:
    """`frames` begin with the one that raised. Later lines go, since they may quote a row."""
    text = text.strip().partition("\n")[0][:MOST_SEARCHED]
    values = list(_values_in(frames))
    held = {each for each in values if isinstance(each, str) and each.strip() and each in text}
    names = _COMMON_NAMES | {type(each).__name__ for each in values}
    for frame in frames[:1]:
        names |= {*frame.f_code.co_names, *frame.f_code.co_varnames}
    hidden = set[int]()
    for part in _PART.finditer(text):
        word = (part["quoted"] or part["word"] or "").rstrip(".!?")
        is_plain = keeps_plain_words and part["word"] and _PLAIN_WORD.fullmatch(word or ".")
        if not (word in names or is_plain):
            hidden.update(range(*part.span()))
    for value in held:
        hidden.update(_places(rf"(?<![A-Za-z]){re.escape(value)}(?![A-Za-z])", text))
    for phrase in _phrases_in(frames):
        # One that is also held as a value may be a card's name, unless it is all that is said.
        if phrase in text and (phrase == text or (" " in phrase and phrase not in held)):
            hidden.difference_update(_places(re.escape(phrase), text))
    hidden.update(_places(_CARD_OR_KEY, text))
    runs = groupby(enumerate(text), lambda each: each[0] in hidden)
    shown = "".join(HIDDEN if gone else "".join(c for _, c in run) for gone, run in runs)
    return re.sub(rf"{HIDDEN}([\s,]*{HIDDEN})+", HIDDEN, shown)[:MOST_SHOWN]


def _places(pattern: str | re.Pattern[str], text: str) -> Iterator[int]:
    for found in re.finditer(pattern, text):
        yield from range(*found.span())


def _is_a_librarys(error: BaseException) -> bool:
    """Whether it came from compiled code or a library, which knows no card's name."""
    if (last := error.__traceback__) is None:
        return False
    while last.tb_next:
        last = last.tb_next
    frame = last.tb_frame
    is_raised_there = frame.f_code.co_code[last.tb_lasti] == dis.opmap["RAISE_VARARGS"]
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return not is_raised_there or package in _LIBRARIES


def _phrases_in(frames: tuple[FrameType, ...]) -> set[str]:
    """The texts that are written in the code, or in the constants that the raising code names."""
    found = [each for frame in frames for each in frame.f_code.co_consts]
    for frame in frames[:1]:
        found += [frame.f_globals.get(name) for name in frame.f_code.co_names]
    texts = (each.partition("\n")[0] for each in found if isinstance(each, str))
    return {phrase for each in texts for phrase in re.split(r"\{[^{}]*\}|%[srd]", each) if phrase}


def _values_in(frames: tuple[FrameType, ...]) -> Iterator[object]:
    waiting = deque(value for frame in frames for value in frame.f_locals.values())
    seen = set[int]()
    while waiting and len(seen) < MOST_VALUES:
        value = waiting.popleft()
        is_code = isinstance(value, type | ModuleType | FunctionType | FrameType | BaseException)
        if id(value) not in seen and not is_code:
            seen.add(id(value))
            yield value
            if len(waiting) < MOST_VALUES:
                waiting.extend(gc.get_referents(value)[:MOST_VALUES])

"""What Anki's text exports add to a list: settings at the top, and HTML in the cells."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|[\w ]{1,20} column):(.{0,2000})", re.I
)
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t ]*', re.I)
_COMMENT = re.compile(r"(#+ |// ?)\w")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}

_MARKUP = re.compile(r"</[a-z]\w*>|<(br|img)\b|&(nbsp|amp|quot|lt|gt|#x?\w{1,6});|\[sound:", re.I)
_UNSEEN = re.compile(r"<(style|script|rp)\b[^<]*|\[sound:[^\[\]]*\]", re.I)
_BREAK = re.compile(r"</?(br|div|p|li|hr|td|tr|rt|h\d)\b[^<>]*>", re.I)
_TAG = re.compile(r"<[a-z/!][^<>]*>", re.I)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(::[^{}]*)?\}\}")
_MOST_ESCAPED_CHARACTERS = 1000


@dataclass
class Preamble:
    """The settings and comments above a list. Excel's `sep=;` is one too."""

    line_count: int = 0
    separator: str | None = None
    html: bool | None = None
    column_names: str = ""
    other_columns: set[int] = field(default_factory=set)
    """Those that hold a note's id, type, deck or tags, counted from 0."""


def read_preamble(lines: Sequence[str]) -> Preamble:
    preamble = Preamble()
    for line in lines:
        if setting := _SETTING.fullmatch(line):
            _apply(preamble, setting[1].lower(), setting[2])
        elif excel := _EXCEL_SEPARATOR.fullmatch(line):
            preamble.separator = excel[1]
        elif line.strip() and not _COMMENT.match(line):
            break
        preamble.line_count += 1
    return preamble


def _apply(preamble: Preamble, name: str, value: str) -> None:
    word = value.strip("\t ,;").lower()  # A spreadsheet pads the line to the width of the rest.
    if name == "separator":
        preamble.separator = _SEPARATORS.get(word) or value.strip()[:1] or value[:1] or None
    elif name == "html":
        preamble.html = word == "true"
    elif name == "columns":
        preamble.column_names = value
    elif name.endswith(" column") and word.isdecimal():
        preamble.other_columns.add(int(word) - 1)


def has_markup(cell: str) -> bool:
    return bool(_MARKUP.search(cell))


def without_markup(cell: str) -> str:
    """The text that Anki would show."""
    text = _TAG.sub("", _BREAK.sub(" ", _UNSEEN.sub("", cell)))
    if len(text) > _MOST_ESCAPED_CHARACTERS:  # It is too long for a card in any case.
        return text
    return html.unescape(_CLOZE.sub(r"\1", text) if "{{" in text else text).strip()

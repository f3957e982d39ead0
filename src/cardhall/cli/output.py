"""Everything that a command prints passes through here, so no file or name can drive a terminal."""

import io
import sys
from typing import Any, TextIO

import typer
from typer.core import TyperGroup

_UNSAFE = (
    *range(0x09),
    *range(0x0B, 0x20),  # The C0 controls, but for the tab and the line feed.
    *range(0x7F, 0xA0),
    *(0x061C, 0x200E, 0x200F, *range(0x2028, 0x202F), *range(0x2066, 0x206A)),  # They reorder text.
    *range(0xD800, 0xE000),  # They stand for raw bytes in a file's name.
)
_ESCAPES = {code: f"\\u{code:04x}" for code in _UNSAFE}
"""As JSON writes them, so that a line of JSON means what it meant."""


def escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def unescaped(stream: TextIO) -> TextIO:
    """For Cardhall's own colours and progress bars."""
    return stream.inner if isinstance(stream, _EscapingStream) else stream


class EscapingGroup(TyperGroup):
    def main(self, *arguments: Any, **options: Any) -> Any:
        """The streams are not put back, since a traceback is printed after this has ended."""
        for name in ("stdout", "stderr"):
            if getattr(sys, name) is not None:
                setattr(sys, name, _EscapingStream(typer.get_text_stream(name, errors=None)))
        return super().main(*arguments, **options)


class _EscapingStream(io.TextIOBase):
    """It has no `buffer`, or Typer might write to that."""

    def __init__(self, inner: TextIO) -> None:
        self.inner = inner

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self.inner.encoding

    def write(self, text: str) -> int:
        self.inner.write(escaped(text))
        return len(text)

    def flush(self) -> None:
        if not self.inner.closed:
            self.inner.flush()

    def isatty(self) -> bool:
        return self.inner.isatty()

    def fileno(self) -> int:
        return self.inner.fileno()

"""What a server prints once it is ready."""

import io
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import typer

from cardhall.cli.output import escaped, unescaped


def print_banner(urls: list[str], data_place: str, metrics_url: str | None) -> None:
    first, *others = urls = list(map(escaped, urls))
    lines = [f"Cardhall is ready at {first}", *(f"             and at {url}" for url in others)]
    if shared := next(filter(_reaches_other_machines, urls), None):
        lines += qr_code_lines(shared)
    if metrics_url:
        lines.append(f"Metrics are at {metrics_url}")
    lines.append(f"Its data is in {escaped(data_place)}. Press Ctrl+C to stop.")
    typer.echo("\n".join(lines), unescaped(sys.stdout))


def qr_code_lines(url: str) -> list[str]:
    with suppress(UnicodeError):  # Not every console has the block characters.
        return [*_qr_code(url), f"Point a phone's camera at this to open {url}"]
    return []


def _reaches_other_machines(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host not in ("localhost", "::1") and not host.startswith("127.")


def _qr_code(url: str) -> list[str]:
    import segno

    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    drawing.getvalue().encode(sys.stdout.encoding)
    # The blocks are its light parts, whatever colours the terminal has.
    rows = drawing.getvalue().splitlines()
    return [typer.style(row, fg="bright_white", bg="black") for row in rows]

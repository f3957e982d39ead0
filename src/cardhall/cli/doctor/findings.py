"""What a check finds, and how it is printed."""

import textwrap
from collections.abc import Iterable
from typing import Literal, NamedTuple

MOST_CHARACTERS = 400


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "FAILED"]
    """After a warning people can still play. After a failure they cannot."""
    text: str
    fix: str = ""


def ok(text: str) -> Finding:
    return Finding("ok", text)


def warning(cause: str, fix: str) -> Finding:
    return Finding("warning", cause, fix)


class Failure(Exception):
    """Nobody can play, so no later check is made."""

    def __init__(self, cause: str, fix: str) -> None:
        self.finding = Finding("FAILED", cause, fix)


def has_failure(findings: Iterable[tuple[str, Finding]]) -> bool:
    return any(finding.verdict == "FAILED" for _, finding in findings)


def describe(check: str, finding: Finding) -> str:
    # The text may quote whatever answered at that address.
    text = textwrap.shorten(finding.text, MOST_CHARACTERS, placeholder="…")
    heading = f"{finding.verdict:8}{check:18}"
    return heading + text + (f"\n{'':{len(heading)}}Fix: {finding.fix}" if finding.fix else "")

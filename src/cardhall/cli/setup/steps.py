"""The kinds of step in a plan. Each can say what it will do, and is safe to do again."""

import shlex
import subprocess
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardhall.cli.failure import fail


@dataclass(frozen=True)
class Run:
    command: Sequence[str | Path]
    may_fail: bool = False

    @property
    def heading(self) -> str:
        return f"Run: {shlex.join(map(str, self.command))}"

    def perform(self) -> None:
        # It has the terminal, since sudo and tailscale may have questions of their own.
        errors = subprocess.DEVNULL if self.may_fail else None
        if subprocess.run(self.command, stderr=errors).returncode and not self.may_fail:
            fail(f"{self.command[0]} failed. Mend what it says above, and run setup again.")


@dataclass(frozen=True)
class WriteFile:
    path: Path
    text: str
    mode: int = 0o644
    encoding: str = "utf-8"
    sudo: Sequence[str] = ()
    shown: str | None = None
    """In place of a text that has a password in it."""

    @property
    def heading(self) -> str:
        if not self._replaces_something:
            return f"Write {self.path}"
        return f"Write {self.path}, and keep the old one as {self._backup.name}"

    def perform(self) -> None:
        if self._replaces_something:
            self._write(self._backup, self.path.read_bytes())
        self._write(self.path, self.text.encode(self.encoding))

    @property
    def _replaces_something(self) -> bool:
        return self.path.exists() and self.path.read_bytes() != self.text.encode(self.encoding)

    @property
    def _backup(self) -> Path:
        return self.path.with_name(f"{self.path.name}.before-setup")

    def _write(self, path: Path, content: bytes) -> None:
        if self.sudo:
            command = [*self.sudo, "tee", str(path)]
            if subprocess.run(command, input=content, stdout=subprocess.DEVNULL).returncode:
                fail(f"cannot write {path}.")
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(self.mode)
        path.chmod(self.mode)
        path.write_bytes(content)


@dataclass(frozen=True)
class Do:
    heading: str
    perform: Callable[[], None]


Step = Run | WriteFile | Do


def describe(steps: Sequence[Step]) -> str:
    lines = []
    for number, step in enumerate(steps, 1):
        lines.append(f"{number}. {step.heading}")
        if isinstance(step, WriteFile):
            lines += ["", textwrap.indent((step.shown or step.text).rstrip(), " " * 7), ""]
    return "\n".join(lines)

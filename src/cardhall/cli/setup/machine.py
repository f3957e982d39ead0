"""The computer that is being set up."""

import getpass
import os
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from cardhall.cli import settings

System = Literal["linux", "macos", "windows"]

_WHERE_TO_GET = {
    "caddy": "On Debian or Ubuntu: sudo apt install caddy. Elsewhere: https://caddyserver.com/docs/install",
    "tailscale": "Install it from https://tailscale.com/download, and sign in to it.",
    "systemctl": "Without systemd, add --no-service, and start `cardhall serve` in your own way.",
    "sudo": "Run this command as root instead.",
}
_OUTSIDE_PATH = {"tailscale": "/Applications/Tailscale.app/Contents/MacOS/Tailscale"}


@dataclass
class Machine:
    system: System
    user: str
    user_id: int | None
    home: Path
    root: Path = Path("/")
    missing: dict[str, str] = field(default_factory=dict)
    """The programs that were asked for and not found, with how to get each."""

    @classmethod
    def current(cls) -> "Machine":
        systems: dict[str, System] = {"darwin": "macos", "win32": "windows"}
        user_id = os.geteuid() if hasattr(os, "geteuid") else None
        return cls(systems.get(sys.platform, "linux"), getpass.getuser(), user_id, Path.home())

    @property
    def is_root(self) -> bool:
        return self.user_id == 0

    @property
    def settings_file(self) -> Path:
        if named := os.environ.get(settings.VARIABLE):
            return Path(named).expanduser().absolute()
        return (
            self.root / settings.SYSTEM_FILE.relative_to("/")
            if self.is_root
            else settings.user_file()
        )

    def saved_settings(self) -> settings.Settings:
        file = self.settings_file
        return settings.read_settings(file) if file.exists() else settings.Settings()

    @property
    def sudo(self) -> list[str]:
        """What goes before a command that needs root."""
        return [] if self.is_root or self.system != "linux" else [self.program("sudo")]

    def program(self, name: str) -> str:
        """What to run it by. One that is missing is noted, so that the plan can still be shown."""
        if shutil.which(name):
            return name
        if elsewhere := shutil.which(_OUTSIDE_PATH.get(name, f"/usr/sbin/{name}")):
            return elsewhere
        self.missing[name] = _WHERE_TO_GET.get(name, "It is part of the system: check your PATH.")
        return name

"""The settings file, which gives defaults to `serve` and to the commands that work on its data."""

import json
import os
import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from platformdirs import user_config_path

from cardhall.cli.failure import fail, warn

VARIABLE = "CARDHALL_SETTINGS"
SYSTEM_FILE = Path("/etc/cardhall/settings.toml")
MOST_BYTES = 64 * 1024


class Settings(Struct, rename="kebab", forbid_unknown_fields=True, omit_defaults=True):
    """The options of `cardhall serve`."""

    host: str | None = None
    port: int | None = None
    data: str | None = None
    public_url: str | None = None
    allow_origin: list[str] | None = None
    trusted_proxy: list[str] | None = None
    push_service: list[str] | None = None
    metrics_port: int | None = None
    metrics_host: str | None = None
    log_level: str | None = None
    rate_limits: str | None = None
    database_url: str | None = None
    redis_url: str | None = None

    def as_defaults(self) -> dict[str, Any]:
        return {
            name: each for name, each in msgspec.structs.asdict(self).items() if each is not None
        }

    def as_toml(self) -> str:
        fields = msgspec.to_builtins(self).items()
        lines = [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in fields]
        return "\n".join(["# Defaults for the options of `cardhall serve`.", *lines, ""])


def user_file() -> Path:
    return user_config_path("cardhall", appauthor=False) / SYSTEM_FILE.name


def find_settings() -> Settings:
    """From the file that the variable names, or else the user's own, or else the system's."""
    if named := os.environ.get(VARIABLE):
        return read_settings(Path(named).expanduser())
    found = next(filter(os.path.exists, (user_file(), SYSTEM_FILE)), None)
    if found and not os.access(found, os.R_OK):
        warn(f"only root can read the settings in {found}. To use them, run this with sudo.")
        return Settings()
    return read_settings(found) if found else Settings()


def read_settings(file: Path) -> Settings:
    try:
        with file.open("rb") as opened:
            content = opened.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            fail(f"the settings in {file} are longer than {MOST_BYTES} bytes.")
        return msgspec.convert(tomllib.loads(content.decode("utf-8-sig")), Settings)
    except OSError as error:
        fail(f"cannot read the settings in {file}: {error.strerror}.")
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        fail(f"the settings in {file} are wrong: {error}.")

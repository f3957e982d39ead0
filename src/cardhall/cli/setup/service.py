"""Having each system keep the server running."""

import plistlib
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

import cardhall
from cardhall.cli import settings
from cardhall.cli.data.ownership import foreign_entries
from cardhall.cli.failure import fail
from cardhall.cli.setup.machine import Machine
from cardhall.cli.setup.steps import Run, Step, WriteFile

NAME = "cardhall"
_SERVE = (sys.executable, "-m", "cardhall", "serve")


@dataclass(frozen=True)
class Service:
    definition: Path
    steps: list[Step]
    log: str
    """Where to read it."""


def service_for(machine: Machine, data: Path) -> Service:
    if machine.system == "windows":
        return _scheduled_task(machine)
    if machine.system == "macos":
        return _launch_agent(machine)
    return _system_unit(machine, data) if machine.is_root else _user_unit(machine)


def _system_unit(machine: Machine, data: Path) -> Service:
    import pwd

    if others := foreign_entries(data):
        fail(f"the service must own {data}, which also holds {others[0].name}. Move that away.")
    readable = {sys.prefix, sys.base_prefix, Path(cardhall.__file__).parent, machine.settings_file}
    in_homes = sorted(str(path) for path in readable if _is_in_a_home(path))
    unit = _unit(
        machine,
        "multi-user.target",
        f"User={NAME}",
        "NoNewPrivileges=yes",
        "PrivateTmp=yes",
        "ProtectSystem=strict",
        "ProtectHome=tmpfs",
        *(f"BindReadOnlyPaths={_quoted(path)}" for path in in_homes),
        f"{'BindPaths' if _is_in_a_home(data) else 'ReadWritePaths'}={_quoted(data)}",
    )
    file, steps = machine.root / f"etc/systemd/system/{NAME}.service", list[Step]()
    if NAME not in {user.pw_name for user in pwd.getpwall()}:
        steps.append(Run([machine.program("useradd"), "--system", "--user-group", NAME]))
    steps += [
        Run(["chgrp", NAME, machine.settings_file]),
        Run(["install", "-d", "-m", "700", data]),
        Run(["chown", "-R", f"{NAME}:{NAME}", data]),
        WriteFile(file, unit),
        *_starting([machine.program("systemctl")]),
    ]
    return Service(file, steps, f"journalctl -u {NAME}")


def _user_unit(machine: Machine) -> Service:
    file = settings.user_file().parents[1] / f"systemd/user/{NAME}.service"
    steps: list[Step] = [
        WriteFile(file, _unit(machine, "default.target")),
        *_starting([machine.program("systemctl"), "--user"]),
        # Or the server would stop whenever its user logs out.
        Run([*machine.sudo, "loginctl", "enable-linger", machine.user]),
    ]
    return Service(file, steps, f"journalctl --user -u {NAME}")


def _unit(machine: Machine, wanted_by: str, *others: str) -> str:
    lines = (
        *("[Unit]", "Description=Cardhall", "After=network.target", "", "[Service]"),
        f"ExecStart={' '.join(map(_quoted, _SERVE))}",
        f"Environment={_quoted(f'{settings.VARIABLE}={machine.settings_file}')}",
        *("Restart=on-failure", "RestartSec=3", *others),
        *("", "[Install]", f"WantedBy={wanted_by}", ""),
    )
    return "\n".join(lines)


def _starting(systemctl: list[str]) -> list[Step]:
    verbs = (["daemon-reload"], ["enable", NAME], ["restart", NAME])
    return [Run([*systemctl, *verb]) for verb in verbs]


def _quoted(word: str | Path) -> str:
    """As systemd reads it."""
    escaped = str(word).replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%")
    return f'"{escaped}"' if set(escaped) & set(" '\"") else escaped


def _is_in_a_home(path: object) -> bool:
    return str(path).startswith(("/root/", "/home/"))


def _launch_agent(machine: Machine) -> Service:
    if machine.is_root:
        fail("on macOS, run setup without sudo.")
    file, log = (
        machine.home / f"Library/LaunchAgents/{NAME}.plist",
        f"{machine.home}/Library/Logs/{NAME}.log",
    )
    agent = {
        "Label": NAME,
        "ProgramArguments": _SERVE,
        "EnvironmentVariables": {settings.VARIABLE: str(machine.settings_file)},
        "RunAtLoad": True,
        "KeepAlive": {"SuccessfulExit": False},
        "StandardErrorPath": log,
    }
    launchctl, domain = machine.program("launchctl"), f"gui/{machine.user_id}"
    steps: list[Step] = [
        WriteFile(file, plistlib.dumps(agent).decode()),
        Run([launchctl, "bootout", domain, file], may_fail=True),
        Run([launchctl, "bootstrap", domain, file]),
    ]
    return Service(file, steps, log)


def _scheduled_task(machine: Machine) -> Service:
    file, user = machine.settings_file.with_name("task.xml"), escape(machine.user)
    task = f"""<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers><LogonTrigger><UserId>{user}</UserId></LogonTrigger></Triggers>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <RestartOnFailure><Interval>PT1M</Interval><Count>10</Count></RestartOnFailure>
  </Settings>
  <Actions>
    <Exec><Command>{escape(_SERVE[0])}</Command><Arguments>{" ".join(_SERVE[1:])}</Arguments></Exec>
  </Actions>
</Task>
"""
    schtasks = machine.program("schtasks")
    steps: list[Step] = [
        WriteFile(file, task, encoding="utf-16"),
        Run([schtasks, "/End", "/TN", NAME], may_fail=True),
        Run([schtasks, "/Create", "/F", "/TN", NAME, "/XML", file]),
        Run([schtasks, "/Run", "/TN", NAME]),
    ]
    return Service(file, steps, "the server's own window")

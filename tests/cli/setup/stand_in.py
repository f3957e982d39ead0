"""Plays the program that it is named after, as that program's manual describes it.

It notes each call in `$STAND_INS/calls`, and the id of each process that it starts in `*.pid`.
"""

import json
import os
import plistlib
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

STATE = Path(os.environ["STAND_INS"])
name, arguments = Path(sys.argv[0]).name, sys.argv[1:]


def stop(service):
    with suppress(FileNotFoundError, ProcessLookupError):
        pid = int((STATE / f"{service}.pid").read_text())
        os.kill(pid, signal.SIGTERM)
        while Path(f"/proc/{pid}/cmdline").read_bytes():
            time.sleep(0.02)


def restart(service, command, variables=()):
    stop(service)
    with (STATE / f"{service}.log").open("a") as log:
        env = os.environ | dict(variables)
        process = subprocess.Popen(command, env=env, stdout=log, stderr=log, cwd="/")
    (STATE / f"{service}.pid").write_text(str(process.pid))


with (STATE / "calls").open("a") as calls:
    print(name, *arguments, file=calls)

match name, arguments:
    case "sudo", _:
        os.execvp(arguments[0], arguments)
    case "systemctl", ["--user", "restart", "cardhall"]:
        unit = Path(os.environ["XDG_CONFIG_HOME"], "systemd/user/cardhall.service").read_text()
        fields = dict(
            line.split("=", 1) for line in unit.replace("%%", "%").splitlines() if "=" in line
        )
        variables = [each.split("=", 1) for each in shlex.split(fields["Environment"])]
        restart("cardhall", shlex.split(fields["ExecStart"]), variables)
    case "systemctl", ["reload-or-restart", "caddy"]:
        restart("caddy", ["caddy", "run", "--config", STATE.parent / "etc/caddy/Caddyfile"])
    case "launchctl", ["bootout", *_]:
        sys.exit(5)  # As it does when the agent is not loaded.
    case "launchctl", ["bootstrap", _, file]:
        agent = plistlib.loads(Path(file).read_bytes())
        restart("cardhall", agent["ProgramArguments"], agent["EnvironmentVariables"])
    case "schtasks", ["/Create", *_, "/XML", file]:
        (STATE / "task.xml").write_bytes(Path(file).read_bytes())
    case "schtasks", ["/Run", *_]:
        command, words = ElementTree.parse(STATE / "task.xml").find(".//{*}Exec")
        restart("cardhall", [command.text, *words.text.split()])
    case "tailscale", ["status", "--json"]:
        state = os.environ.get("TAILSCALE_STATE", "Running")
        print(json.dumps({"BackendState": state, "Self": {"DNSName": "den.tail1234.ts.net."}}))
    case "tailscale", ["funnel", "--bg", _] if "FUNNEL_IS_NOT_ALLOWED" in os.environ:
        sys.exit("Funnel not available; HTTPS must be enabled.")

"""From the host's answers to a list of steps. Planning changes nothing."""

import os
import re
import socket
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardhall.accounts.model import SignUps
from cardhall.cli.data.admin import run_beside_server
from cardhall.cli.failure import fail
from cardhall.cli.options import data_folder
from cardhall.cli.setup import site, ways
from cardhall.cli.setup.machine import Machine
from cardhall.cli.setup.service import service_for
from cardhall.cli.setup.steps import Do, Step, WriteFile
from cardhall.cli.setup.ways import Route, Way

if TYPE_CHECKING:
    from cardhall.api.services import Services

DEFAULT_PORT = 8090
_PASSWORDS = re.compile(r'(://[^:@/\s]*:)[^@\s]+(?=@)|(password=)[^&"]+')
_WHO_MAY_JOIN: dict[SignUps, str] = {
    "open": "Let anyone who opens the address join",
    "invited": "Let newcomers join only by a table's link",
    "closed": "Let nobody new join",
}


@dataclass(frozen=True, kw_only=True)
class Answers:
    way: Way
    domain: str
    address: str | None
    port: int | None
    data: Path | None
    database_url: str | None
    sign_ups: SignUps | None
    admin: str | None
    may_ask: bool
    wants_service: bool
    wants_check: bool


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    route: Route
    obstacles: list[str]
    """What the host must put right before the plan can be carried out."""


def plan_for(machine: Machine, answers: Answers) -> Plan:
    file, earlier = machine.settings_file, machine.saved_settings()
    port = answers.port or earlier.port or DEFAULT_PORT
    data = _data_folder(machine, answers.data or earlier.data)
    route = _route(machine, answers, port, earlier.public_url)
    # It stays on the home network if it was there, so that its guests can move over.
    is_on_home_network = answers.way == Way.HOME or (
        earlier.host == "0.0.0.0" and ways.is_at_home()
    )
    chosen = replace(
        earlier,
        host="0.0.0.0" if is_on_home_network else "127.0.0.1",
        port=port,
        data=str(data),
        public_url=route.public_url,
        database_url=answers.database_url or earlier.database_url,
    )
    text, obstacles = chosen.as_toml(), []
    shown = _PASSWORDS.sub(r"\1\2…", text)
    steps: list[Step] = [WriteFile(file, text, 0o640 if machine.is_root else 0o600, shown=shown)]
    if answers.wants_service:
        service = service_for(machine, data)
        steps += [
            *service.steps,
            Do("Wait for the server", partial(site.await_server, port, service.log)),
        ]
        if _is_in_use(port) and not service.definition.exists():
            obstacles.append(f"port {port} is in use. Stop what is using it, or choose --port.")
    steps += _site_steps(answers, data, chosen.database_url)
    # Only now, when it is settled who may join.
    steps += [*ways.closing_others(machine, answers.way, earlier.public_url), *route.steps]
    if answers.wants_service and answers.wants_check:
        steps.append(Do(f"Check {route.public_url}", partial(site.check_address, route.public_url)))
    obstacles += [f"{name} is not installed. {how}" for name, how in machine.missing.items()]
    return Plan(steps, route, obstacles)


def _route(machine: Machine, answers: Answers, port: int, earlier_url: str | None) -> Route:
    match answers.way:
        case Way.HOME:
            return ways.home_network(port, answers.address, earlier_url)
        case Way.TUNNEL:
            return ways.tunnel(machine, port)
        case Way.DOMAIN:
            return ways.domain(machine, answers.domain, port)


def _site_steps(answers: Answers, data: Path, database_url: str | None) -> list[Step]:
    def step(heading: str, job: Callable[["Services"], Coroutine[object, object, None]]) -> Do:
        return Do(heading, partial(run_beside_server, job, data, database_url, may_create=True))

    steps: list[Step] = []
    if sign_ups := answers.sign_ups or (None if answers.way == Way.HOME else "invited"):
        is_default = answers.sign_ups is None
        heading = _WHO_MAY_JOIN[sign_ups] + ", unless an admin has chosen otherwise" * is_default
        steps.append(
            step(heading, partial(site.set_sign_ups, sign_ups=sign_ups, unless_chosen=is_default))
        )
    ensure_admin = partial(site.ensure_admin, name=answers.admin, may_ask=answers.may_ask)
    return [*steps, step("Make the first admin, unless there is one", ensure_admin)]


def _data_folder(machine: Machine, given: str | Path | None) -> Path:
    """The one that `cardhall serve` has used so far, if it has been run."""
    usual = data_folder(given).absolute()
    if given or not machine.is_root or (usual / "cardhall.db").exists():
        return usual
    if user := os.environ.get("SUDO_USER"):
        theirs = Path(f"~{user}/.local/share/cardhall").expanduser()
        if (theirs / "cardhall.db").exists():
            fail(f"your games are in {theirs}. Run setup without sudo, or name that as --data.")
    return machine.root / "var/lib/cardhall"


def _is_in_use(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

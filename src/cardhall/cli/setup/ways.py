"""The three ways for players to reach the server."""

import re
import subprocess
from dataclasses import dataclass
from enum import StrEnum
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from cardhall.cli.failure import fail
from cardhall.cli.server.network import origin_of, own_addresses
from cardhall.cli.setup.machine import Machine
from cardhall.cli.setup.steps import Run, Step, WriteFile

_DOMAIN = re.compile(r"[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?(:[0-9]{1,5})?")
_TAILSCALE_SECONDS = 20


class Way(StrEnum):
    HOME = "home"
    TUNNEL = "tunnel"
    DOMAIN = "domain"


DESCRIPTIONS = {
    Way.HOME: "At home, on the same Wi-Fi as this computer",
    Way.TUNNEL: "Anywhere, and this computer has no domain or open port (Tailscale Funnel)",
    Way.DOMAIN: "Anywhere, and this is a server with a domain name (Caddy)",
}


@dataclass(frozen=True)
class Route:
    public_url: str
    steps: list[Step]
    """They open the server to the players."""
    advice: str


class _TailscaleNode(Struct):
    name: str = msgspec.field(name="DNSName")


class _TailscaleStatus(Struct):
    state: str = msgspec.field(name="BackendState")
    node: _TailscaleNode | None = msgspec.field(name="Self", default=None)


def earlier_choice(machine: Machine, public_url: str | None) -> tuple[Way | None, str]:
    """The way and the name behind a saved address. No way, if it is the host's own proxy."""
    scheme, _, name = (public_url or "http://").partition("://")
    if scheme == "http":
        return Way.HOME, ""
    if name.endswith(".ts.net"):
        return Way.TUNNEL, ""
    files = (_caddy_site(machine), _caddy_site(machine).with_name("Caddyfile"))
    is_caddys = any(each.exists() and name in each.read_text("utf-8") for each in files)
    return (Way.DOMAIN, name) if is_caddys else (None, "")


def is_at_home() -> bool:
    return not any(ip_address(each).is_global for each in own_addresses())


def home_network(port: int, address: str | None, earlier_url: str | None) -> Route:
    """An earlier address stays while this computer still has it, since guests are tied to it."""
    if not (addresses := own_addresses()):
        fail("this computer is on no network. Connect it to the Wi-Fi, and run setup again.")
    if not is_at_home():
        fail("this computer is on the internet, where plain HTTP is unsafe. Choose --way domain.")
    earlier = urlsplit(earlier_url or "").hostname or ""
    is_kept = earlier in addresses or earlier.endswith(".local")
    address = checked_domain(address) if address else earlier if is_kept else addresses[0]
    advice = (
        f"Have the router keep this computer at {address}, since a browser remembers a guest "
        f"by the address. If a phone cannot open it, allow port {port} in this computer's firewall."
    )
    return Route(origin_of(f"http://{address}:{port}", "the address"), [], advice)


def tunnel(machine: Machine, port: int) -> Route:
    tailscale = machine.program("tailscale")
    name = "NAME.ts.net" if "tailscale" in machine.missing else _tailscale_name(tailscale)
    advice = (
        "Keep this computer awake, and do not rename it in Tailscale: that changes the address. "
        "In Tailscale's admin console, turn off its key's expiry, or it will go offline."
    )
    return Route(
        f"https://{name}", [Run([*machine.sudo, tailscale, "funnel", "--bg", str(port)])], advice
    )


def _tailscale_name(tailscale: str) -> str:
    try:
        command = [tailscale, "status", "--json"]
        printed = subprocess.run(command, capture_output=True, timeout=_TAILSCALE_SECONDS).stdout
        status = msgspec.json.decode(printed, type=_TailscaleStatus)
    except (subprocess.TimeoutExpired, msgspec.DecodeError):
        fail("Tailscale is not running. Open its app, or on Linux run: sudo tailscale up")
    if status.state != "Running":
        fail("Tailscale is not signed in. Open its app, or on Linux run: sudo tailscale up")
    if not (status.node and status.node.name):
        fail("Tailscale has no name for this computer. Turn on MagicDNS in its admin console.")
    return checked_domain(status.node.name)


def domain(machine: Machine, name: str, port: int) -> Route:
    if machine.system != "linux":
        fail("setup can use Caddy only on Linux. On a home computer, choose --way tunnel.")
    machine.program("caddy")
    site, steps = _caddy_site(machine), list[Step]()
    main = site.with_name("Caddyfile")
    present = main.read_text("utf-8") if main.exists() else ""
    # Caddy refuses a name that is given twice, so one that the host has written stays as it is.
    if not re.search(rf"^(https://)?{re.escape(name)}[ ,]", present, re.MULTILINE):
        text = f"{name} {{\n\treverse_proxy 127.0.0.1:{port}\n}}\n"
        steps.append(WriteFile(site, text, sudo=machine.sudo))
        if (line := f"import {site.name}") not in present.splitlines():
            steps.append(
                WriteFile(main, f"{present.rstrip()}\n\n{line}\n".lstrip(), sudo=machine.sudo)
            )
    advice = f"Keep the DNS record of {name} pointing here, and ports 80 and 443 open."
    return Route(origin_of(f"https://{name}", "--domain"), [*steps, _reload_caddy(machine)], advice)


def closing_others(machine: Machine, way: Way, earlier_url: str | None) -> list[Step]:
    """Or a server that moves back to the home network would still be on the internet."""
    steps: list[Step] = []
    if way != Way.TUNNEL and (earlier_url or "").endswith(".ts.net"):
        off = [*machine.sudo, machine.program("tailscale"), "funnel", "--https=443", "off"]
        steps.append(Run(off, may_fail=True))
    if way != Way.DOMAIN and (site := _caddy_site(machine)).exists() and "{" in site.read_text():
        unused = WriteFile(site, "# Cardhall is not served through Caddy.\n", sudo=machine.sudo)
        steps += [unused, _reload_caddy(machine)]
    return steps


def checked_domain(typed: str) -> str:
    """As people paste it: with capitals, a scheme or a closing slash."""
    bare = re.sub(r"^https?://", "", typed.strip().lower()).rstrip("/.")
    host, colon, port = bare.partition(":")
    try:
        name = host.encode("idna").decode() + colon + port
    except UnicodeError:
        name = ""
    if not _DOMAIN.fullmatch(name):
        fail(f"{typed!r} is not a domain name such as cards.example.org.")
    return name


def _caddy_site(machine: Machine) -> Path:
    return machine.root / "etc/caddy/cardhall.caddy"


def _reload_caddy(machine: Machine) -> Run:
    return Run([*machine.sudo, machine.program("systemctl"), "reload-or-restart", "caddy"])

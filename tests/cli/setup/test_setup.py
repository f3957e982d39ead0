"""`cardhall setup` with a real server and real Caddy, and stand-ins for the system's programs."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import textwrap
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from cardhall.cli import settings
from cardhall.cli.setup import ways
from cardhall.cli.setup.machine import Machine
from support import proxies
from support.commands import cardhall, complaint, succeeds

STAND_IN = Path(__file__).with_name("stand_in.py").read_text()
PROGRAMS = ("sudo", "systemctl", "loginctl", "launchctl", "schtasks", "tailscale")
SYSTEMD_ANALYZE = shutil.which("systemd-analyze")
QR_CODE = "█▀▀▀▀▀█|█ ▄▄▄▄▄ █"


@pytest.fixture
def host(tmp_path, monkeypatch):
    """A computer in a folder, whose user is not root and has a space and a % in their home."""
    programs, home = tmp_path / "bin", tmp_path / "Mei 100%"
    for folder in (programs, home, tmp_path / "etc/caddy"):
        folder.mkdir(parents=True)
    for name in PROGRAMS:
        (programs / name).write_text(f"#!{sys.executable} -IS\n{STAND_IN}")
        (programs / name).chmod(0o755)
    for name in ("caddy", "tee"):
        (programs / name).symlink_to(shutil.which(name))
    (programs / "calls").touch()
    monkeypatch.delenv(settings.VARIABLE)
    monkeypatch.setattr(settings, "SYSTEM_FILE", Path("/etc/cardhall-in-a-test/settings.toml"))
    for name in ("PATH", "STAND_INS"):
        monkeypatch.setenv(name, str(programs))
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(home / name.lower()))
    monkeypatch.setattr(ways, "own_addresses", lambda: ["127.0.0.2"])
    found = SimpleNamespace(
        system="linux", user_id=1000, root=tmp_path, home=home, programs=programs
    )
    found.port, found.other_port = proxies.free_ports(2)
    found.api = f"http://127.0.0.1:{found.port}/api"
    found.calls = lambda: (programs / "calls").read_text().splitlines()
    monkeypatch.setattr(
        Machine, "current", lambda: Machine(found.system, "mei", found.user_id, home, tmp_path)
    )
    yield found
    for pid in programs.glob("*.pid"):
        with suppress(ProcessLookupError):
            os.kill(int(pid.read_text()), signal.SIGKILL)


def files_of(host, *left_out):
    found = (
        path for path in host.root.rglob("*") if {host.programs, *left_out}.isdisjoint(path.parents)
    )
    return {path: path.read_bytes() for path in found if path.is_file()}


def signs_in_as_admin(host, name, password):
    reply = httpx.post(f"{host.api}/auth/login", json={"username": name, "password": password})
    return reply.json()["user"]["is_admin"]


def test_a_host_answers_the_questions_and_gets_a_server_on_the_home_network(host):
    answers = ["4", "1", "y", "Mei", "jasmine tea", "jasmine tea"]
    printed = succeeds("setup", "--port", host.port, typed="\n".join(answers))
    shown, done = printed.split("Go ahead?")
    assert "ExecStart=" in shown
    for call in host.calls():
        assert call in shown
    assert f"Cardhall is running at http://127.0.0.2:{host.port}" in done
    assert re.search(QR_CODE, done)
    assert signs_in_as_admin(host, "Mei", "jasmine tea")
    site = httpx.get(f"{host.api}/site").json()
    assert (site["public_url"], site["sign_ups"]) == (f"http://127.0.0.2:{host.port}", "open")
    assert succeeds("admin", "list") == "Mei\n"
    assert f"to {host.home}/xdg_data_home/cardhall/backups/" in succeeds("backup")


def test_a_domain_is_served_by_caddy_beside_its_other_sites_and_a_second_run_changes_nothing(
    host, monkeypatch
):
    caddyfile, name = host.root / "etc/caddy/Caddyfile", f"localhost:{host.other_port}"
    [other] = proxies.free_ports(1)
    theirs = f'{proxies.CADDY_OPTIONS}\nhttp://127.0.0.1:{other} {{\n\trespond "a blog"\n}}\n'
    caddyfile.write_text(theirs)
    arguments = "setup", "--yes", "--domain", f"HTTPS://{name}/", "--port", host.port
    printed = succeeds(*arguments, "--no-check")
    assert signs_in_as_admin(host, "admin", re.search(r"password (\S+)\.", printed)[1])
    assert httpx.get(f"{host.api}/site").json()["sign_ups"] == "invited"
    assert caddyfile.with_name("Caddyfile.before-setup").read_text() == theirs

    authority = host.home / "xdg_data_home/caddy/pki/authorities/local/root.crt"
    monkeypatch.setenv("SSL_CERT_FILE", str(authority))
    written = files_of(host, host.home / "xdg_data_home")  # Files come and go there as servers run.
    again = succeeds("setup", "--yes")
    assert f"Cardhall is running at https://{name}" in again
    assert "admin is an admin already" in again
    assert re.findall("^(?:warning|FAILED) +(\\w+)", again, re.MULTILINE) == ["invitations"]
    assert {path: path.read_bytes() for path in written if "autosave" not in path.name} == {
        path: text for path, text in written.items() if "autosave" not in path.name
    }
    assert httpx.get(f"http://127.0.0.1:{other}").text == "a blog"


def test_a_tunnel_opens_once_strangers_are_kept_out_and_closes_on_a_move_home(host, monkeypatch):
    arguments = "setup", "--yes", "--way", "tunnel", "--port", host.port, "--no-check"
    monkeypatch.setenv("FUNNEL_IS_NOT_ALLOWED", "1")
    assert "run setup again" in complaint(*arguments)
    site = httpx.get(f"{host.api}/site").json()
    assert (site["public_url"], site["sign_ups"]) == ("https://den.tail1234.ts.net", "invited")

    monkeypatch.delenv("FUNNEL_IS_NOT_ALLOWED")
    assert "running at https://den.tail1234.ts.net\n" in succeeds(
        *arguments, "--sign-ups", "closed"
    )
    assert host.calls()[-1] == f"tailscale funnel --bg {host.port}"
    assert settings.find_settings().host == "127.0.0.1"
    succeeds(*arguments, "--no-service")
    assert httpx.get(f"{host.api}/site").json()["sign_ups"] == "closed"
    succeeds("setup", "--yes", "--way", "home", "--no-service")
    assert host.calls()[-1] == "tailscale funnel --https=443 off"


@pytest.mark.parametrize("system", ["macos", "windows"])
def test_other_systems_start_the_server_in_their_own_way(host, system):
    host.system = system
    printed = succeeds("setup", "--yes", "--admin", "阿明", "--port", host.port, "--no-check")
    assert signs_in_as_admin(host, "阿明", re.search(r"password (\S+)\.", printed)[1])
    assert not [call for call in host.calls() if call.startswith(("sudo", "systemctl"))]


@pytest.mark.parametrize("user_id", [0, 1000])
@pytest.mark.parametrize("way", ["--way=home", "--way=tunnel", "--domain=cards.example.org"])
def test_print_and_a_no_change_nothing_and_show_no_password(host, way, user_id):
    host.user_id = user_id
    arguments = "setup", way, "--port", host.port, "--database-url", "postgresql://u:secret@db/x"
    printed = succeeds(*arguments, "--print")
    assert ("User=cardhall" in printed) == (user_id == 0)
    assert 'database-url = "postgresql://u:…@db/x"' in printed
    assert "nothing has been changed" in complaint(*arguments, typed="n\n")
    assert files_of(host) == {}
    assert set(host.calls()) <= {"tailscale status --json"}


@pytest.mark.soak
@pytest.mark.parametrize("user_id", [0, 1000])
def test_systemd_finds_no_fault_in_the_unit(host, user_id, tmp_path):
    host.user_id = user_id
    printed = succeeds("setup", "--print", "--way=home", "--port", host.port)
    [unit] = re.findall(r"^ *\[Unit\].*?WantedBy=\S+", printed, re.MULTILINE | re.DOTALL)
    (file := tmp_path / "cardhall.service").write_text(textwrap.dedent(unit))
    command = [SYSTEMD_ANALYZE, "verify", "--user" if user_id else "--system", file]
    env = {"XDG_RUNTIME_DIR": str(tmp_path)}
    run = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (run.returncode, run.stdout + run.stderr) == (0, "")


@pytest.mark.parametrize(
    ("way", "program", "advice"),
    [
        ("--way=tunnel", "tailscale", "tailscale.com/download"),
        ("--domain=cards.example.org", "caddy", "apt install caddy"),
        ("--way=home", "systemctl", "--no-service"),
    ],
)
def test_a_missing_program_is_named_with_how_to_get_it(host, way, program, advice):
    (host.programs / program).unlink()
    message = complaint("setup", "--yes", way, "--port", host.port)
    assert f"{program} is not installed" in message
    assert advice in message
    assert files_of(host) == {}
    assert cardhall("setup", "--print", way).exit_code == 0


def test_what_stands_in_the_way_is_named_before_anything_changes(host, monkeypatch):
    with socket.create_server(("127.0.0.1", host.port)):
        assert "is in use" in complaint("setup", "--yes", "--port", host.port)
    for name in ("a b", "a.example {", "a\nimport /etc/passwd", "a" * 300):
        assert "is not a domain name" in complaint("setup", "--yes", "--domain", name)
    assert "needs --domain" in complaint("setup", "--yes", "--way", "domain")
    monkeypatch.setenv("TAILSCALE_STATE", "NeedsLogin")
    assert "tailscale up" in complaint("setup", "--yes", "--way", "tunnel")
    host.user_id = 0
    assert "the service must own" in complaint("setup", "--yes", "--data", host.root)
    monkeypatch.setattr(ways, "own_addresses", lambda: ["10.0.0.5", "1.2.3.4"])
    assert "plain HTTP is unsafe" in complaint("setup", "--print", "--yes")
    assert files_of(host) == {}


def test_a_site_that_the_host_wrote_is_not_given_to_caddy_twice(host):
    (host.root / "etc/caddy/Caddyfile").write_text("cards.example.org {\n}\n")
    assert "cardhall.caddy" not in succeeds("setup", "--print", "--domain", "cards.example.org")


def test_an_account_that_a_stranger_may_have_made_is_not_made_the_admin_unasked(host):
    arguments = "setup", "--yes", "--no-service", "--admin", "Mei"
    succeeds(*arguments)
    succeeds("admin", "remove", "Mei")
    assert "If it is yours" in cardhall(*arguments).stderr
    assert succeeds("admin", "list") == ""


def test_a_second_run_keeps_the_address_and_never_replaces_the_hosts_own_unasked(host, monkeypatch):
    monkeypatch.setattr(ways, "own_addresses", lambda: ["10.0.0.5", "192.168.1.20"])
    succeeds("setup", "--yes", "--no-service", "--address", "192.168.1.20")
    assert "at http://192.168.1.20:8090," in succeeds("setup", "--print", typed="\n")
    assert 'host = "0.0.0.0"' in succeeds("setup", "--print", "--way", "tunnel")
    monkeypatch.setattr(ways, "own_addresses", lambda: ["1.2.3.4"])
    assert 'host = "127.0.0.1"' in succeeds("setup", "--print", "--way", "tunnel")
    settings.user_file().write_text('public-url = "https://behind-nginx.example"')
    assert "give --way" in complaint("setup", "--yes")

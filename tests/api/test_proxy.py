"""The hosting guide's nginx configuration, on real nginx. Only its ports and paths are changed."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from support.client import Client, received
from support.server import Server

GUIDE = (Path(__file__).parents[2] / "docs/hosting.md").read_text()
READ_TIMEOUT_SECONDS = 6
"""A tenth of nginx's default, so that an idle stream can outlast it in a test."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data, limited = tmp_path_factory.mktemp("proxied") / "data", {"CARDHALL_RATE_LIMITS": "on"}
    with Server(data, "--trusted-proxy", "127.0.0.1", env=limited) as running:
        yield running


@pytest.fixture(scope="module")
def nginx(server, tmp_path_factory):
    """Its port for HTTPS, and a context that trusts its certificate."""
    folder = tmp_path_factory.mktemp("nginx")
    subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = "-keyout privkey.pem -out fullchain.pem"
    request = f"openssl req -x509 -newkey rsa:2048 -nodes {files} {subject}"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2)]
        plain, secure = (probe.getsockname()[1] for probe in probes)
    [site] = re.findall(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)
    for old, new in {
        "127.0.0.1:8090": f"127.0.0.1:{server.port}",
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen 443 ": f"listen 127.0.0.1:{secure} ",
        "/etc/letsencrypt/live/cards.example.org": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    scratch = [f"{n}_temp_path {n};" for n in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")]
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
        f"http {{ access_log off; {' '.join(scratch)}\n"
        f"proxy_read_timeout {READ_TIMEOUT_SECONDS};\n{site} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", folder / "nginx.conf"]) as process:
        try:
            while process.poll() is None and not listens(secure):
                time.sleep(0.05)
            yield secure, ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def listens(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def visitor(url, address="127.0.0.1", tls=False):
    """On loopback, every 127.x.x.x is this machine."""
    transport = httpx.HTTPTransport(verify=tls, local_address=address)
    return httpx.Client(base_url=f"{url}/api", transport=transport, timeout=60)


def test_events_come_at_once_and_idle_connections_stay_open(server, nginx):
    (port, tls), ann = nginx, Client(server)
    table, origin = ann.post("/tables/create", game="four_color")["id"], f"https://127.0.0.1:{port}"
    url, protocols = (
        f"wss://127.0.0.1:{port}/api/ws?table_id={table}",
        ["cardhall", f"bearer.{ann.token}"],
    )
    proxied = visitor(origin, tls=tls)
    proxied.headers["Authorization"] = f"Bearer {ann.token}"
    with (
        connect(
            url, ssl=tls, origin=origin, subprotocols=protocols, proxy=None, ping_interval=None
        ) as link,
        proxied.stream("GET", "/realtime", params={"table_id": table}) as stream,
    ):
        lines = filter(None, stream.iter_lines())
        assert received(link)["snapshot"]["id"] == json.loads(next(lines)[5:])["id"] == table
        assert [next(lines) for _ in range(3)] == [": ping"] * 3  # Nine quiet seconds.
        proxied.post(f"/tables/{table}/say", json={"phrase": "tea"})
        assert json.loads(next(lines)[5:])["seats"][0]["said"]["phrase"] == "tea"
        assert received(link)["snapshot"]["seats"][0]["said"]["phrase"] == "tea"
    too_plain = proxied.post("/auth/avatar", content=bytes(8_000_000))
    assert too_plain.json()["error"]["code"] == "invalid_image", (
        "nginx let the whole upload through"
    )


def sign_ins_until_refused(client, most=400):
    """Each claims to be for another address."""
    for number in range(most):
        claimed = {"X-Forwarded-For": f"192.0.2.{number % 250}"}
        if client.post("/auth/redeem", json={"code": "x"}, headers=claimed).status_code == 429:
            return number
    return None


def test_behind_the_proxy_each_address_has_its_own_limit_whatever_it_claims(nginx):
    port, tls = nginx
    first, second = (visitor(f"https://127.0.0.1:{port}", f"127.0.0.{n}", tls) for n in (2, 3))
    assert sign_ins_until_refused(first) >= 120
    assert sign_ins_until_refused(second) >= 120


def test_a_forwarded_address_is_believed_from_nobody_else(server, tmp_path):
    assert sign_ins_until_refused(visitor(server.url, "127.0.0.4")) >= 120
    with Server(tmp_path / "data", env={"CARDHALL_RATE_LIMITS": "on"}) as trusting_nobody:
        assert sign_ins_until_refused(visitor(trusting_nobody.url)) >= 120

"""Behind real nginx and Caddy. Only the ports and paths of the manual's files are changed."""

import json
import re
import time
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from cardhall.api.runtime.server import KEEP_ALIVE_SECONDS
from support import proxies
from support.client import Client, received
from support.server import Server

GUIDE = (Path(__file__).parents[3] / "docs/hosting.md").read_text()
READ_TIMEOUT_SECONDS = 6
"""A tenth of nginx's default, so that an idle stream can outlast it in a test."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data, limited = tmp_path_factory.mktemp("proxied") / "data", {"CARDHALL_RATE_LIMITS": "on"}
    with Server(data, env=limited) as running:
        yield running


@pytest.fixture(scope="module")
def nginx(server, tmp_path_factory):
    """Its port for HTTPS, and a context that trusts its certificate."""
    folder = tmp_path_factory.mktemp("nginx")
    tls, (plain, secure) = proxies.make_certificate(folder), proxies.free_ports(2)
    [site] = re.findall(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)
    for old, new in {
        "127.0.0.1:8090": f"127.0.0.1:{server.port}",
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen 443 ": f"listen 127.0.0.1:{secure} ",
        "/etc/letsencrypt/live/cards.example.org": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    with proxies.nginx(folder, f"proxy_read_timeout {READ_TIMEOUT_SECONDS};\n{site}", secure):
        yield secure, tls


def caddy_before(upstream_port, folder, port):
    [site] = re.findall(r"```caddyfile\n(.*?)```", GUIDE, re.DOTALL)
    site = site.replace("cards.example.org", f"http://127.0.0.1:{port}")
    return proxies.caddy(folder, site.replace(":8090", f":{upstream_port}"), port)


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


def test_a_socket_works_through_a_proxy_that_changes_the_host(server, tmp_path):
    [port], ann = proxies.free_ports(1), Client(server)
    site = f"""server {{ listen 127.0.0.1:{port}; location / {{
        proxy_pass http://127.0.0.1:{server.port}; proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; }} }}"""
    url = f"ws://127.0.0.1:{port}/api/lobby/ws"
    with (
        proxies.nginx(tmp_path, site, port),
        connect(url, origin="https://cards.example.org", proxy=None) as link,
    ):
        link.send(json.dumps({"type": "auth", "token": ann.token}))
        assert received(link)["type"] == "listing"


def test_behind_caddy_each_address_has_its_own_limit_whatever_it_claims(server, tmp_path):
    [port] = proxies.free_ports(1)
    with caddy_before(server.port, tmp_path, port):
        for address in ("127.0.0.5", "127.0.0.6"):
            assert sign_ins_until_refused(visitor(f"http://127.0.0.1:{port}", address)) >= 120


def test_caddy_logs_no_token_when_the_server_is_down(tmp_path):
    port, nobody = proxies.free_ports(2)
    secrets = {"Authorization": "Bearer a-secret", "Cookie": "cardhall=a-secret"}
    with caddy_before(nobody, tmp_path, port):
        assert httpx.get(f"http://127.0.0.1:{port}/api/lobby", headers=secrets).status_code == 502
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{port}/api/ws", subprotocols=["cardhall"], proxy=None)
    log = (tmp_path / "caddy.log").read_text()
    assert log.count('"status":502') == 2
    assert "a-secret" not in log


@pytest.mark.parametrize("idle_seconds", [5.5, pytest.param(121, marks=pytest.mark.soak)])
def test_an_idle_connection_outlasts_a_proxys_use_of_it(server, idle_seconds):
    assert KEEP_ALIVE_SECONDS > 120
    with server.connect() as link:
        for pause in (idle_seconds, 0):
            link.sendall(b"HEAD /api/health HTTP/1.1\r\nHost: x\r\n\r\n")
            assert link.recv(4096).startswith(b"HTTP/1.1 200")
            time.sleep(pause)

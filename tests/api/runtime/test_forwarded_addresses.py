"""In process, since a test has no address but loopback to come from."""

import httpx
import pytest

from cardhall.api.runtime.server import Server
from cardhall.api.services import Options, Services
from cardhall.common.clock import SystemClock

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("peer", "trusted", "counted"),
    [
        ("127.0.0.1", (), "192.0.2.7"),
        ("::1", (), "192.0.2.7"),
        ("::ffff:127.0.0.1", (), "192.0.2.7"),
        ("192.168.1.5", (), "192.168.1.5"),
        ("192.168.1.5", ("192.168.0.0/16",), "192.0.2.7"),
        ("127.0.0.1", ("192.168.0.0/16",), "192.0.2.7"),
    ],
)
async def test_only_loopback_and_named_proxies_are_believed(database, peer, trusted, counted):
    services = Services(database, SystemClock(), Options(trusted_proxies=trusted))
    (config := Server(services, print).config).load()
    transport = httpx.ASGITransport(config.loaded_app, client=(peer, 1))
    async with httpx.AsyncClient(transport=transport, base_url="http://server") as http:
        claimed = {"X-Forwarded-For": "198.51.100.1, 192.0.2.7"}
        reply = await http.post("/api/diagnostics/echo", headers=claimed)
    assert reply.json()["address"] == counted

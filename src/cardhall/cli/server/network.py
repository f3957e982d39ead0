"""The address that the server listens on, and those that people can open."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_network
from urllib.parse import urlsplit

from cardhall.cli.failure import fail

BACKLOG = 2048
STALLED_SECONDS = 60
_LOCAL_ONLY = ("127.", "169.254.")
_NOWHERE = "198.51.100.1"
"""Reserved for examples (RFC 5737)."""
_DEFAULT_PORTS = {"http": 80, "https": 443}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(f"port {port} is already in use. Stop what is using it, or choose another --port.")
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        fail(f"cannot listen on {host}, port {port}: {cause}.")
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit it. One whose peer has stopped reading would otherwise stay for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return listener


def urls(listener: socket.socket) -> list[str]:
    host, port = listener.getsockname()[:2]
    hosts = [f"[{host}]" if ":" in host else host]
    if host in ("0.0.0.0", "::"):
        hosts = ["127.0.0.1", *own_addresses()]
    return [f"http://{each}:{port}" for each in hosts]


def own_addresses() -> list[str]:
    """The one by which this computer reaches its router first. Others are often virtual."""
    import ifaddr

    addresses = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(_LOCAL_ONLY)]
    routed = _routed_address()
    return sorted(usable, key=lambda ip: (ip != routed, not ip.startswith("192.168.")))


def _routed_address() -> str | None:
    """Connecting a UDP socket chooses a route, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((_NOWHERE, 9))
        return str(probe.getsockname()[0])
    return None


def origin_of(url: str, option: str) -> str:
    """`url`'s origin as a browser writes it."""
    try:
        parts = urlsplit(url.lower())
        default_port, port = _DEFAULT_PORTS[parts.scheme], parts.port
    except (KeyError, ValueError):
        parts = None
    if not parts or not parts.hostname or parts.path.strip("/"):
        fail(f"{option} must be like https://cards.example.org, with no path, not {url!r}.")
    host = parts.netloc.removesuffix(f":{port}") if port == default_port else parts.netloc
    return f"{parts.scheme}://{host}"


def networks_of(text: str, option: str) -> list[str]:
    """An IPv4 network also as a listener on `::` sees it."""
    try:
        given = ip_network(text.strip(), strict=False)
    except ValueError:
        fail(f"{option} must be an address or a network, such as 10.0.0.0/8, not {text!r}.")
    mapped = f"::ffff:{given.network_address}/{96 + given.prefixlen}"
    return [str(given), mapped] if given.version == 4 else [str(given)]


def allow_many_connections() -> None:
    """Each takes a file, and many systems start a process with a limit of 1,024."""
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit.
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

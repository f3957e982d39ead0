"""`cardhall doctor` against real nginx, set up rightly and in each of the usual wrong ways."""

import re
import socket
import threading
from contextlib import suppress

import pytest

from cardhall.api.routes import diagnostics
from cardhall.cli.doctor import play
from support import proxies
from support.commands import cardhall, complaint
from support.in_process import InProcessServer
from support.stored import contents

RIGHT = {
    "upstream": "proxy_pass http://127.0.0.1:PORT;",
    "upgrade": "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;"
    "proxy_set_header Connection upgrade;",
    "size": "client_max_body_size 9m;",
    "address": "proxy_set_header X-Forwarded-For $remote_addr;",
}
ON_LOOPBACK = {"certificate", "invitations"}
"""Plain HTTP, at an address that no other computer has."""

# What is changed, the check that notices, its words, and whether people can play.
WRONG = {
    "no upgrade": ({"upgrade": ""}, "WebSocket", "Upgrade and Connection headers", True),
    "small bodies": ({"size": ""}, "upload size", "client_max_body_size 9m", True),
    "no addresses": ({"address": ""}, "client addresses", "X-Forwarded-For", True),
    "buffering": (
        {"+": "proxy_ignore_headers X-Accel-Buffering; gzip on; gzip_types text/event-stream;"},
        "event stream",
        "buffers",
        True,
    ),
    "no streams": (
        {"+": "location /api/realtime { return 404; }"},
        "event stream",
        "blocked",
        True,
    ),
    "no worker": ({"+": "location /sw.js { return 404; }"}, "offline play", "not load", True),
    "cached pages": ({"+": "expires 1d;"}, "offline play", "old client", True),
    "changed pages": (
        {"+": 'proxy_set_header Accept-Encoding ""; sub_filter </body> <p>Advert</p></body>;'},
        "offline play",
        "changes the page",
        True,
    ),
    "no token": ({"+": 'proxy_set_header Authorization "";'}, "sign-in", "Authorization", False),
    "no posts": ({"+": "limit_except GET { deny all; }"}, "sign-in", "every method", False),
    "no sign-in": ({"+": "location /api/auth { return 404; }"}, "sign-in", "not reach", False),
    "no api": ({"+": "location /api { return 200 '{}'; }"}, "database", "other than", False),
    "no assets": ({"+": "location /assets { return 404; }"}, "page", "script answers 404", False),
    "server down": (
        {"upstream": "proxy_pass http://127.0.0.1:NOBODY;"},
        "page",
        "cannot reach",
        False,
    ),
    "another site": ({"upstream": "return 200 'Welcome';"}, "page", "not Cardhall's", False),
    "redirect": ({"upstream": "return 302 /elsewhere;"}, "page", "redirects to", False),
    "own sign-in": ({"upstream": "return 401;"}, "page", "refuses visitors", False),
    "hangs up": ({"upstream": "return 444;"}, "page", "no proper reply", False),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with (
        pytest.MonkeyPatch.context() as patch,
        InProcessServer(tmp_path_factory.mktemp("doctor") / "data") as running,
    ):
        patch.setattr(diagnostics, "PAUSE_SECONDS", 0.8)
        patch.setattr(play, "LEAST_GAP_SECONDS", 0.3)
        yield running


@pytest.fixture
def behind_nginx(server, tmp_path):
    def examine(changes, scheme="http", tls=False):
        port, nobody = proxies.free_ports(2)
        rules = " ".join((RIGHT | changes).values())
        rules = rules.replace("PORT", str(server.port)).replace("NOBODY", str(nobody))
        proxies.make_certificate(tmp_path)
        ssl = " ssl; ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem" * tls
        site = f"server {{ listen 127.0.0.1:{port}{ssl}; location / {{ {rules} }} }}"
        with proxies.nginx(tmp_path, site, port):
            return doctor(f"{scheme}://127.0.0.1:{port}")

    return examine


def doctor(url):
    """The exit code, and by check the words of each warning or failure."""
    run = cardhall("doctor", url)
    faults = re.findall(r"^(?:warning|FAILED) +(.{18})(.*\n +Fix: .+)", run.stdout, re.MULTILINE)
    assert len(faults) == len(re.findall("^(warning|FAILED)", run.stdout, re.MULTILINE))
    return run.exit_code, {check.strip(): words for check, words in faults}


def test_a_working_server_passes_and_is_left_as_it_was(server):
    before = contents(server.data_dir / "cardhall.db")
    code, faults = doctor(f"{server.url}/t/a-tables-link")
    assert (code, faults.keys()) == (0, ON_LOOPBACK)
    assert contents(server.data_dir / "cardhall.db") == before


def test_a_right_proxy_with_a_trusted_certificate_passes(behind_nginx, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
    code, faults = behind_nginx({}, "https", tls=True)
    assert (code, faults.keys()) == (0, {"invitations"})


@pytest.mark.parametrize("fault", WRONG)
def test_a_wrong_proxy_is_named_with_its_fix(behind_nginx, fault):
    changes, check, words, can_play = WRONG[fault]
    code, faults = behind_nginx(changes)
    assert (code, faults.keys() - ON_LOOPBACK) == (0 if can_play else 1, {check})
    assert words in faults[check]


@pytest.mark.parametrize(("tls", "words"), [(True, "self-signed"), (False, "use http://")])
def test_a_bad_certificate_fails(behind_nginx, tls, words):
    code, faults = behind_nginx({}, "https", tls)
    assert code == 1
    assert words in faults["certificate"]


def test_a_closed_port_and_an_unknown_name_fail(monkeypatch):
    code, faults = doctor(f"http://127.0.0.1:{proxies.free_ports(1)[0]}")
    assert (code, "Nothing is listening" in faults["connection"]) == (1, True)

    def unknown(*_, **__):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    code, faults = doctor("Cards.example")
    assert (code, "does not know the name cards.example" in faults["name"]) == (1, True)


def test_what_another_program_answers_is_printed_as_text():
    def answer():
        with suppress(OSError):
            while True:
                with listener.accept()[0] as link:
                    link.recv(4096)
                    link.sendall(b"\x1b[2JSSH-2.0\r\n\r\n")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=answer, daemon=True).start()
        run = cardhall("doctor", f"http://127.0.0.1:{listener.getsockname()[1]}")
    assert (run.exit_code, "no proper reply" in run.stdout, "\x1b" in run.output) == (
        1,
        True,
        False,
    )


@pytest.mark.parametrize(
    "url", ["", "ftp://a", "http://[", "http://a:port", "http://" + "a" * 2000]
)
def test_what_is_no_address_is_refused(url):
    assert "address" in complaint("doctor", url)


def test_invitations_that_lead_elsewhere_and_an_untrusted_proxy_are_warned_of(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("cardhall.api.runtime.server.LOOPBACK", ())
    [port] = proxies.free_ports(1)
    with InProcessServer(tmp_path / "data", public_url="https://old.example") as server:
        site = f"http://127.0.0.1:{port} {{\n reverse_proxy 127.0.0.1:{server.port}\n}}"
        with proxies.caddy(tmp_path, site, port):
            code, faults = doctor(f"http://127.0.0.1:{port}")
    assert (code, faults.keys()) == (0, {*ON_LOOPBACK, "client addresses"})
    assert "lead to https://old.example" in faults["invitations"]
    assert "--trusted-proxy 127.0.0.1" in faults["client addresses"]

"""Real nginx and Caddy, on loopback."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress

from scripts.daemons import free_port

CADDY_OPTIONS = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    skip_install_trust
}
"""
"""It changes nothing on this machine, and listens only where it is told to."""


def free_ports(count):
    return [free_port() for _ in range(count)]


def listens(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def make_certificate(folder):
    """For 127.0.0.1, as `fullchain.pem` and `privkey.pem`. Gives a context that trusts it."""
    key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem"
    subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    request = f"openssl req -x509 {key} -out fullchain.pem {subject}"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def nginx(folder, sites, port):
    scratch = [f"{n}_temp_path {n};" for n in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")]
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {}\n"
        f"http {{ access_log off; {' '.join(scratch)}\n{sites} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    return _running([program, "-p", folder, "-c", folder / "nginx.conf"], port)


@contextmanager
def caddy(folder, sites, port):
    """Its log is `caddy.log`."""
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + sites)
    env = os.environ | dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = ["caddy", "run", "--config", folder / "Caddyfile"]
    with (folder / "caddy.log").open("w") as log, _running(command, port, env=env, stderr=log):
        yield


@contextmanager
def _running(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            while not listens(port):
                assert process.poll() is None, f"{command[0]} did not start"
                time.sleep(0.02)
            yield
        finally:
            process.terminate()

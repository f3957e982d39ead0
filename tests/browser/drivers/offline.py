"""The service worker's copy, and a site that can be upgraded or fail in the usual ways."""

import base64
import hashlib
import re
import shutil
import socket
from contextlib import ExitStack

from cardhall.api.http.static_files import STATIC
from support import proxies
from support.waiting import eventually

LIST_CACHES = """async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys())
    return (await Promise.all(lists)).flat().map(({ url }) => new URL(url).pathname)
}"""
RUNNING_CLIENT = "document.querySelector('script[type=module]').getAttribute('src')"
LISTED_FILE = re.compile(r'"integrity":"[^"]+","revision":[^,]+,"url":"([^"]+)"')


def allow_worker(page):
    page.add_init_script("self.allowsWorker = true")


def cached(page):
    """The path of every entry of every cache."""
    return sorted(page.evaluate(LIST_CACHES))


def listed(client=STATIC):
    """The files that a built client's worker is to keep."""
    return sorted(LISTED_FILE.findall((client / "sw.js").read_text()))


def await_copy(page, *clients):
    """Waits until the caches hold exactly the files of those clients."""
    wanted = {path for client in clients or [STATIC] for path in listed(client)}
    eventually(lambda: set(cached(page)) == wanted)


def forget_downloads(page):
    """The browser's own cache would hide a file that the copy lacks."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def excuse_outage(complaints):
    complaints.excuse_missing_scripts()
    complaints.excuse("status of", "MIME type", "fetching the script", "Manifest", "integrity")
    complaints.excuse("Failed to fetch", "WebSocket")


def next_release(folder, mark):
    """The built client, with `mark` in every asset's name, as if each one had changed."""
    shutil.copytree(STATIC, folder, ignore=shutil.ignore_patterns("api-docs*"))
    for asset in list((folder / "assets").iterdir()):
        asset.rename(asset.with_stem(asset.stem + mark))
    hashed = re.compile(r"(-[\w-]{8})(\.(?:js|css|png|svg|woff2)\b)")
    known = {asset.name[-len(asset.suffix) - 9 :] for asset in (STATIC / "assets").iterdir()}

    def rename(found):
        return found[1] + mark + found[2] if found[0] in known else found[0]

    def rehash(found):
        digest = hashlib.sha256((folder / found[1][1:]).read_bytes()).digest()
        revision = "null" if found[1].startswith("/assets/") else f'"{mark}"'
        integrity = f"sha256-{base64.b64encode(digest).decode()}"
        return f'"integrity":"{integrity}","revision":{revision},"url":"{found[1]}"'

    for file in folder.rglob("*"):
        if file.suffix in (".js", ".css", ".html"):
            file.write_text(hashed.sub(rename, file.read_text()))
    worker = folder / "sw.js"
    worker.write_text(LISTED_FILE.sub(rehash, worker.read_text()))
    return folder


class Site(ExitStack):
    """One address, at which each method puts something else."""

    def __init__(self, server, folder):
        super().__init__()
        [self._port] = proxies.free_ports(1)
        self.url = f"http://127.0.0.1:{self._port}"
        self._folder = folder
        self._to_server = (
            f"proxy_pass {server.url}; proxy_http_version 1.1; proxy_set_header Host $http_host;"
            "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;"
        )

    def _nginx(self, rules):
        self.close()
        site = f"server {{ listen 127.0.0.1:{self._port}; {rules} }}"
        self.enter_context(proxies.nginx(self._folder, site, self._port))

    def work(self):
        self._nginx(f"location / {{ {self._to_server} }}")

    def serve(self, client):
        """Another built client, with the same API."""
        self._nginx(
            f"root {client}; types {{ text/html html; text/javascript js; text/css css; }}"
            "add_header Cache-Control no-cache; if_modified_since off; etag off;"
            f"location /api {{ {self._to_server} }} location /assets {{}}"
            "location / { try_files $uri /index.html; }"
        )

    def answer(self, status, text):
        self._nginx(f"default_type text/html; return {status} '{text}';")

    def hang(self):
        self.close()
        self.enter_context(socket.create_server(("127.0.0.1", self._port)))

import re

import httpx
import pytest


@pytest.fixture
def site(shared_server):
    with httpx.Client(base_url=shared_server.url) as client:
        yield client


def test_the_clients_own_routes_get_the_page_which_is_never_cached_stale(site):
    page = site.get("/t/some-table")
    assert page.text == site.get("/").text
    assert page.headers["cache-control"] == "no-cache, no-transform"
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert page.headers["content-security-policy"].endswith("; media-src blob:")


def test_the_service_worker_is_never_cached_stale_and_may_ask_only_this_site(site):
    worker = site.get("/sw.js")
    assert worker.headers["content-type"].startswith("text/javascript")
    assert worker.headers["cache-control"] == "no-cache, no-transform"
    assert worker.headers["content-security-policy"].startswith("default-src 'self';")


def test_scripts_are_compressed_and_cached_for_good(site):
    script = site.get(re.search(r'src="(/assets/[^"]+\.js)"', site.get("/").text)[1])
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]


@pytest.mark.parametrize("path", ["/assets/gone.js", "/%2e%2e/app.py", "/assets/%00.js"])
def test_only_the_clients_files_are_served(site, path):
    assert site.get(path).status_code == 404


@pytest.mark.parametrize(
    ("path", "status"),
    [
        *((path, 200) for path in ("/", "/t/some-table", "/icon-512.png", "/api/docs")),
        *((path, 200) for path in ("/api/site", "/api/games", "/api/schema/openapi.json")),
        ("/assets/gone.js", 404),
        ("/api/avatars/none", 404),
        ("/api/auth/me", 401),
    ],
)
def test_head_answers_as_get_does_without_the_body(site, path, status):
    head, get = site.head(path), site.get(path)
    assert (head.status_code, get.status_code, head.content) == (status, status, b"")
    assert {**head.headers, "date": ""} == {**get.headers, "date": ""}


def test_head_opens_no_event_stream(ann):
    assert ann.http.head("/lobby/realtime").status_code == 405


def test_an_unchanged_file_is_not_sent_again(site):
    known = {"If-None-Match": site.get("/").headers["etag"]}
    again = site.get("/", headers=known)
    assert (again.status_code, again.content) == (304, b"")
    assert site.get("/", headers=known | {"Accept-Encoding": "identity"}).status_code == 200
    assert site.get("/api/docs", headers=known).status_code == 200

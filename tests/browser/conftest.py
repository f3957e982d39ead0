from urllib.parse import urlsplit

import pytest
from browser import driver
from playwright.sync_api import sync_playwright

from support.server import Server


@pytest.fixture(scope="module")
def chromium():
    """For one module only: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield driver.launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared, since each test has a table and a browser profile of its own."""
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


@pytest.fixture
def complaints():
    """What the page got wrong. A test that causes trouble on purpose takes its own out."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_phone(chromium, server, complaints):
    """Makes phones on which an error, CSP refusal or request to another origin fails the test."""

    def check_message(message):
        if message.type in ("error", "warning"):
            complaints.append(message.text)

    def check_request(request):
        url = urlsplit(request.url)
        ours = {f"{host}:{server.port}" for host in ("127.0.0.1", driver.HOME_NETWORK_HOST)}
        if url.scheme != "data" and url.netloc not in ours:
            complaints.append(f"request to {request.url}")

    def make(**options):
        page = driver.new_page(chromium, **options)
        contexts.append(page.context)
        page.context.on("console", check_message)
        page.context.on("request", check_request)
        page.context.on("weberror", lambda fault: complaints.append(fault.error.stack))
        return page

    contexts = []
    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_phone):
    return new_phone()

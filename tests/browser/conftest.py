import pytest
from playwright.sync_api import sync_playwright

from browser.drivers.chromium import HOME_NETWORK_HOST, launch
from browser.drivers.complaints import Complaints
from browser.drivers.profiles import Profiles
from support.push_service import PushService
from support.server import Server


@pytest.fixture(scope="package")
def profiles():
    """For this package only: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield Profiles(browser)
        browser.close()


@pytest.fixture(scope="package")
def push_service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="package")
def server(tmp_path_factory, push_service):
    """Shared, so a test makes its own people and tables, and leaves the settings as they were."""
    data_dir = tmp_path_factory.mktemp("server") / "data"
    with Server(data_dir, "--push-service", push_service.origin) as running:
        yield running


@pytest.fixture
def complaints():
    """What the page got wrong. A test that causes trouble on purpose excuses its own."""
    yield (found := Complaints())
    assert found.unexcused() == []


@pytest.fixture
def own_origins(server):
    """Where pages may send requests. A test adds its own proxy or server."""
    return {server.url, f"http://{HOME_NETWORK_HOST}:{server.port}"}


@pytest.fixture
def new_phone(profiles, server, own_origins, complaints):
    """Makes phones on which an error, CSP refusal or request to another origin fails the test."""

    def make(locale="en-GB"):
        taken.append(profile := profiles.take(server.url, locale))
        profile.complaints = complaints
        return profile.open_first_tab()

    taken = []
    yield make
    for profile in reversed(taken):
        complaints += [f"request to {origin}" for origin in profile.origins - own_origins]
        profiles.give_back(profile)


@pytest.fixture
def page(new_phone):
    return new_phone()

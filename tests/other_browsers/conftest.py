import pytest

from other_browsers import firefox, old_chromium, webkit
from support.server import Server

ENGINES = [
    pytest.param(firefox, id="firefox", marks=pytest.mark.slow),
    pytest.param(webkit, id="webkit", marks=pytest.mark.soak),
    pytest.param(old_chromium, id="chromium-80", marks=pytest.mark.soak),
]


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running


@pytest.fixture(scope="package", params=ENGINES)
def open_page(request, tmp_path_factory):
    with request.param.launch(tmp_path_factory.mktemp("browser")) as opener:
        yield opener


@pytest.fixture
def new_phone(open_page, tmp_path):
    """A script error fails the test. Each phone's last screen is left in the test's folder."""

    def make():
        pages.append(open_page())
        return pages[-1]

    pages, errors = [], []
    yield make
    for number, page in enumerate(pages):
        try:
            page.save_screenshot(tmp_path / f"phone-{number}.png")
            errors += page.errors()
        finally:
            page.close()
    assert errors == []


@pytest.fixture
def page(new_phone):
    return new_phone()

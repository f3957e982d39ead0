import pytest

from support.in_process import InProcessServer


@pytest.fixture
def server(tmp_path):
    with InProcessServer(tmp_path / "data") as running:
        yield running

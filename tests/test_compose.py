"""What compose.yaml does for a host who sets nothing."""

import re
from pathlib import Path

import httpx
import pytest
import yaml

from support.server import Server

TEXT = (Path(__file__).parent.parent / "compose.yaml").read_text()
WITH_DEFAULTS = re.sub(r"\$\{\w+:-(.*?)\}", r"\1", TEXT)
SERVICE = yaml.load(WITH_DEFAULTS, yaml.BaseLoader)["services"]["cardhall"]


def test_plain_http_is_published_on_loopback_only():
    assert SERVICE["ports"] == ["127.0.0.1:8090:8090"]


def test_the_logs_rotate_at_the_30_mb_that_the_manual_states():
    limits = SERVICE["logging"]["options"]
    assert int(limits["max-size"].removesuffix("m")) * int(limits["max-file"]) == 30


@pytest.mark.slow
def test_the_server_takes_the_empty_public_url_as_none(tmp_path):
    assert SERVICE["environment"]["CARDHALL_PUBLIC_URL"] == ""
    with Server(tmp_path / "data", env=SERVICE["environment"]) as server:
        assert httpx.get(f"{server.url}/api/site").json()["public_url"] is None

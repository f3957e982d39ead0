"""The express path uses uvicorn's private parts, so each new version must be tried here first."""

import tomllib
from importlib.metadata import version
from pathlib import Path

from cardhall.api.realtime.express import ExpressProtocol
from support.client import received


def test_the_version_of_uvicorn_is_held_to_the_one_that_is_tested():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    major, minor, *_ = version("uvicorn").split(".")
    assert f"uvicorn~={major}.{minor}.0" in project["dependencies"]


def test_messages_go_at_once_and_keep_their_order_when_one_has_to_wait(ann, monkeypatch):
    send, went_at_once = ExpressProtocol.send_at_once, []

    def with_a_full_buffer_at_times(*arguments):
        went_at_once.append(len(went_at_once) % 3 != 1 and send(*arguments))
        return went_at_once[-1]

    monkeypatch.setattr(ExpressProtocol, "send_at_once", with_a_full_buffer_at_times)
    table = ann.post("/tables/create", game="four_color")["id"]
    with ann.socket(table) as socket:
        received(socket)
        said = [ann.post(f"/tables/{table}/say", phrase="tea") for _ in range(9)]
        assert [received(socket)["snapshot"] for _ in said] == said
    assert set(went_at_once) == {True, False}

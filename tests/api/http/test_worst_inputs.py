"""The costliest requests get their answers, each within 20 MB."""

import pytest

from bench.server.worst_inputs import cases
from cardhall.api.http.errors import MOST_MESSAGE_CHARACTERS
from support.client import Client, refusal
from support.footprint import growing_by_at_most
from support.server import COMMAND, Server


@pytest.fixture(scope="module")
def guest(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("worst") / "data", command=COMMAND) as server:
        client = Client(server)
        # Starts the thread for slow jobs, and loads the models that tell encodings apart.
        client.http.post("/games/memory_match/read-deck", content="猫,cat".encode("gb18030"))
        client.post("/tables/create", game="four_color")
        yield client
    assert server.log == ""


@pytest.mark.parametrize("case", cases(), ids=lambda case: case.name)
def test_it_is_served_or_refused_in_a_few_words(guest, case):
    with growing_by_at_most(guest.server, megabytes=20):
        reply = guest.http.post(case.path, content=case.body)
    if case.code is None:
        assert reply.status_code == 200, reply.text
    else:
        status, code, message = refusal(reply)
        assert (status, code) == (400, case.code), message
        assert len(message) <= MOST_MESSAGE_CHARACTERS
        assert len(reply.content) < 2000

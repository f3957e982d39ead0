import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.client import Client

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
HERE = Path(__file__).parent
CIRCLES = "/circles|/chat|/push"
REACHED = {
    "/api/game/action illegal_action",
    "/api/games/{game}/read-deck deck_too_few",
    "/api/games/{game}/score hand_malformed",
    "/api/games/{game}/rule-sets served",
    "/api/games/{game}/lessons/{lesson} served",
    "/api/tables/create served",
    "/api/rules served",
}
"""Answers that come only from beyond the search for a table or a game."""


def test_no_request_made_from_the_openapi_schema_gets_a_server_error(server, tmp_path):
    answers = fuzz(server, tmp_path, f"^(?!.*({CIRCLES}))")
    assert answers >= REACHED


@pytest.mark.soak
def test_nor_does_one_to_a_circle_or_its_talk(server, tmp_path):
    """`test_odd_requests.py` gives every field of these routes odd values in each ordinary run."""
    answers = fuzz(server, tmp_path, CIRCLES)
    assert "/api/circles/{circle_id}/standings served" in answers
    assert "/api/tables/{table_id}/chat served" in answers


def fuzz(server, tmp_path, paths):
    token = Client(server).token
    run = subprocess.run(
        [
            *(SCHEMATHESIS, "run", f"{server.url}/api/schema/openapi.json"),
            *("--header", f"Authorization: Bearer {token}"),
            *("--checks", "not_a_server_error,response_schema_conformance"),
            *("--phases", "coverage,fuzzing", "--max-examples", "8", "--seed", "1"),
            # Streams never end, and signing out or deleting would end the run's own token.
            *("--exclude-path-regex", "(realtime|logout|auth/delete)$"),
            *("--include-path-regex", paths),
        ],
        env=os.environ
        | {
            "SCHEMATHESIS_HOOKS": str(HERE / "fuzzing_hooks.py"),
            "PYTHONPATH": os.pathsep.join([str(HERE.parent), *sys.path]),
            "FUZZED_URL": server.url,
            "FUZZED_TOKEN": token,
        },
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    assert "request_failed" not in server.log
    answers = set((tmp_path / "answers.txt").read_text().splitlines())
    assert not [answer for answer in answers if answer.endswith("table_not_found")]
    return answers

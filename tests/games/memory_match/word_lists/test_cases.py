"""Small files with their right readings, through the route and through the command."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cardhall.cli import app
from support.client import Client

CASES = Path(__file__).with_name("cases")
EXPECTED = [json.loads(line) for line in (CASES / "expected.jsonl").read_bytes().splitlines()]


def test_the_route_reads_each_case_and_says_which_options_it_used(server):
    ann = Client(server)
    for case in EXPECTED:
        content, query = (CASES / case["file"]).read_bytes(), case.get("query", {})
        deck = ann.http.post("/games/memory_match/read-deck", content=content, params=query).json()
        assert deck["pairs"] == case["pairs"], case["file"]
        assert {each["line"] for each in deck["skipped"]} >= set(case.get("skipped", ()))
        assert {name: str(deck[name]).lower() for name in query} == {
            name: str(value) for name, value in query.items()
        }


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_the_command_reads_each_case(case):
    options = [f"--{name}={value}" for name, value in case.get("query", {}).items()]
    printed = CliRunner().invoke(app, ["deck", str(CASES / case["file"]), *options])
    assert [line.split("\t") for line in printed.stdout.splitlines()] == case["pairs"]


def test_the_command_names_the_columns_that_it_did_not_use():
    printed = CliRunner().invoke(app, ["deck", str(CASES / "three-columns.csv"), "--back=3"])
    assert "Column 2 is not used: " in printed.stderr


def test_the_command_tells_what_it_skipped_and_guessed_or_what_is_wrong(tmp_path):
    file = tmp_path / "words.csv"
    file.write_bytes("Animals\n猫;cat\n狗;dog\n鱼;fish\n".encode("gb18030"))
    assert CliRunner().invoke(app, ["deck", str(file)]).stderr.splitlines() == [
        "Line 1 is skipped: 'Animals'. It is a title.",
        "3 pairs, read with --front 1 --back 2 --header false "
        "--separator ';' --encoding 'gb18030'.",
    ]
    for content, fault in (
        (b"x,1\ny,1\n", "Line 2: An earlier pair has the same side."),
        (b"x,1\ny,2".ljust(2**21 + 1), "A list has at most 2 MiB."),
    ):
        file.write_bytes(content)
        printed = CliRunner().invoke(app, ["deck", str(file)])
        assert (printed.exit_code, printed.stderr) == (1, f"cardhall: {file}: {fault}\n")

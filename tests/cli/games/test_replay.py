import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cardhall.cli import app
from cardhall.engine.deal_commitment import prove
from cardhall.engine.values import to_json

RECORD = json.loads((Path(__file__).parents[2] / "engine/record-v1.json").read_text())
PROVED = RECORD | {"proof": to_json(prove(RECORD["config"], "salt"))}
TEXT = json.dumps(PROVED, indent=1)


@pytest.fixture
def run(tmp_path):
    def replay(content):
        if content is not None:
            (tmp_path / "round.json").write_bytes(content)
        return CliRunner().invoke(app, ["replay", str(tmp_path / "round.json")])

    return replay


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_checked_and_printed_however_it_was_saved(run, encoding):
    printed = run(TEXT.replace("\n", "\r\n").encode(encoding))
    first = RECORD["events"][0]
    assert printed.exit_code == 0
    assert f"0  seat {first['seat']}  play {first['action_data']['card']}\n" in printed.stdout
    assert f"deltas: {' '.join(map(str, RECORD['result']['deltas']))}\n" in printed.stdout
    assert PROVED["proof"]["hash"] in printed.stdout


@pytest.mark.parametrize(
    ("content", "place"),
    [
        (None, "No such file"),
        (b"", "line 1, column 1"),
        ("\n".join(TEXT.splitlines()[:40]).encode(), "line 40"),
        (TEXT.encode()[:50] + b"\xff", "byte 50"),
        (b"[" * 100_000, "not a record"),
        (b"[]", "Expected `object`"),
        (TEXT.replace('"draw"', '"hu"', 1).encode(), "at events["),
        (TEXT.replace('"salt": "salt"', '"salt": "pepper"').encode(), "proof.hash"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_record_gets_one_line_that_names_the_place(run, content, place):
    printed = run(content)
    [line] = printed.stderr.splitlines()
    assert (printed.exit_code, printed.stdout) == (1, "")
    assert place in line

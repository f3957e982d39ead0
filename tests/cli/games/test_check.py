import json
import shutil
from pathlib import Path

import jsonschema_rs
import pytest
from typer.testing import CliRunner

from cardhall.cli import app
from cardhall.engine import gameplay_schema
from cardhall.engine.registry import find_game, game_names

SCHEMAS = Path(__file__).parents[3] / "docs/schemas"


def check(game):
    return CliRunner().invoke(app, ["check", game, "--rounds", "1"])


@pytest.mark.parametrize("game", game_names())
def test_every_game_passes_its_check(game):
    printed = check(game)
    assert printed.exit_code == 0, printed.output
    assert printed.stdout.count("ok  ") > 4


@pytest.mark.parametrize(
    ("name", "shape"), [("pgs", gameplay_schema.Pgs), ("manifest", gameplay_schema.Manifest)]
)
def test_the_published_schemas_are_current_and_accept_every_games_files(name, shape):
    published = json.loads((SCHEMAS / f"{name}.schema.json").read_text())
    assert published == gameplay_schema.json_schema(shape)
    for game in map(find_game, game_names()):
        jsonschema_rs.validate(
            published, json.loads((gameplay_schema.folder_of(game) / f"{name}.json").read_text())
        )


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        (
            "pgs.json",
            '"cards.0.face": "A"',
            '"cards.0.face": "B"',
            'a match stays up and scores: step 1, cards.0.face\n  expected: "B"\n  actual:   "A"',
        ),
        ("pgs.json", '"cards.0.face"', '"cards.9.face"', "nothing at that path"),
        (
            "pgs.json",
            '"refused": true',
            '"refused": false',
            "expected: accepted\n  actual:   refused",
        ),
        (
            "pgs.json",
            '"time_limit_seconds": 30',
            '"time_limit_seconds": -1',
            "config is refused",
        ),
        ("pgs.json", '"testCases"', '"tests"', "unknown field `tests`"),
        (
            "pgs.json",
            '"changes": ["cards"]',
            '"changes": ["dice"]',
            "'dice', which is not an entity",
        ),
        ("pgs.json", "{", "", "pgs.json: Extra data: line 2"),
        ("manifest.json", '"1.0"', '"2.0"', "generation.pgsVersion"),
        ("manifest.json", "steps.py", "gone.py", "'gone.py' does not exist"),
        ("manifest.json", "cardhall.games.memory_match", "cardhall", "lacks init"),
    ],
)
def test_a_fault_is_named_and_fails_the_check(tmp_path, monkeypatch, file, old, new, complaint):
    folder = shutil.copytree(
        gameplay_schema.folder_of(find_game("memory_match")), tmp_path / "game"
    )
    monkeypatch.setattr(gameplay_schema, "folder_of", lambda _: folder)
    (folder / file).write_text((folder / file).read_text().replace(old, new, 1))
    printed = check("memory_match")
    assert printed.exit_code == 1
    assert complaint in printed.output


def test_an_unknown_game_gets_the_names_of_those_there_are():
    assert "four_color, memory_match, tray_match" in check("poker").stderr

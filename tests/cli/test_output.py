"""No command lets a file, a name or an argument drive the terminal."""

import json
import os
import pty
import subprocess
import unicodedata
from contextlib import suppress

import pytest

from cardhall import Match
from support.commands import cardhall
from support.server import COMMAND
from support.stored import DUMPS, execute, load

CODES = "\x1b]0;title\x07\x9b2J\r\u202e\u2066[/bold]"


def is_harmless(text):
    return all(each in "\n\t" or unicodedata.category(each) not in ("Cc", "Cf") for each in text)


@pytest.mark.parametrize(
    "command",
    [
        "replay {}",
        "deck {}",
        "deck /dev/null --encoding {}",
        "audit {}",
        "restore {}",
        "backup --data {}",
        "admin list --data {}",
        "score {}",
        "check {}",
        "arena {}",
        "arena memory_match {}",
        "new-game {}",
        "serve --public-url {}",
        "replay file {}",
        "replay --{}",
        "{}",
    ],
)
def test_an_error_quotes_an_argument_harmlessly(command):
    run = cardhall(*(word.format(CODES) for word in command.split()))
    assert run.exit_code != 0
    assert run.stderr
    assert is_harmless((run.stdout_bytes + run.stderr_bytes).decode())


def test_a_records_own_text_is_printed_escaped(tmp_path):
    record = Match("memory_match", {"layout": list("AABB")}).record()
    for spoiled in (record | {CODES: 1}, record | {"config": {CODES: 1}}, record | {"game": CODES}):
        (file := tmp_path / "round.json").write_text(json.dumps(spoiled))
        assert is_harmless(cardhall("replay", file).output)
    file.write_text(json.dumps(record | {"config": {CODES: 1}}))
    assert "\\u001b]0;title\\u0007\\u009b2J" in cardhall("replay", file).output


def test_on_a_terminal_only_the_progress_bar_has_codes(tmp_path):
    file = load(DUMPS[-1], tmp_path)
    execute(file, f"UPDATE tables SET id = id || '{CODES}'; UPDATE game_rules SET game = '{CODES}'")
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen([COMMAND, "audit", file], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
            while more := terminal.read(4096):
                shown += more
    assert "\x1b[?25l" in shown.decode(), "the bar hides the cursor"
    assert "\\u001b]0;title" in shown.decode()
    assert not any(code in shown.decode() for code in ("\x1b]", "\x07", "\x9b", "\u202e"))

import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
import pathlib, time

def note(name):
    with open("ran", "a") as file:
        file.write(name)

def test_a(): note("a"); time.monotonic = lambda now=time.monotonic: now() + 3600
def test_b(): note("b"); assert pathlib.Path("mended").exists()
def test_c(): note("c")
"""


@pytest.mark.slow
def test_a_soak_stops_in_time_goes_on_and_repeats_only_what_failed(tmp_path):
    def soak():
        command = [sys.executable, "-m", "pytest", "-p", "support.soak", "--minutes=30"]
        env = {"PYTHONPATH": str(Path(__file__).parent), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout

    (tmp_path / "test_it.py").write_text(TESTS)
    assert "1 passed so far, 2 to go" in soak()
    assert "2 passed so far, 1 to go" in soak()
    (tmp_path / "mended").touch()
    assert "all 3 tests have passed" in soak()
    assert (tmp_path / "ran").read_text() == "abcb"
    assert not (tmp_path / ".soak-progress").exists()

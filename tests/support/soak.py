"""A pytest plug-in that lets a soak stop at a time limit, and go on from there at the next run."""

import time
from pathlib import Path

import pytest

PASSED = Path(".soak-progress")
"""The tests that have passed since the last whole soak, one on each line."""


def pytest_addoption(parser):
    parser.addoption("--minutes", type=float, required=True, help="start no test after this long")


def pytest_configure(config):
    config.pluginmanager.register(Soak(config))


class Soak:
    def __init__(self, config):
        self._deadline = time.monotonic() + 60 * config.getoption("minutes")
        self._passed = set(PASSED.read_text("utf-8").splitlines()) if PASSED.exists() else set()
        self._is_worker = hasattr(config, "workerinput")
        self._wanted = set()
        self._failed = set()

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if item.nodeid not in self._passed]
        self._wanted = {item.nodeid for item in items}

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids):
        self._wanted = set(ids)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self):
        """A true result tells pytest that the test has been dealt with."""
        return time.monotonic() > self._deadline or None

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self._failed.add(report.nodeid)
        elif report.when == "teardown" and not (self._is_worker or report.nodeid in self._failed):
            self._passed.add(report.nodeid)
            with PASSED.open("a", encoding="utf-8") as file:
                print(report.nodeid, file=file)

    def pytest_terminal_summary(self, terminalreporter, exitstatus):
        left = self._wanted - self._passed
        if left or exitstatus not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            outcome = f"{len(self._passed)} passed so far, {len(left)} to go. Run it again."
        else:
            outcome = f"all {len(self._passed)} tests have passed. The next run starts afresh."
            PASSED.unlink(missing_ok=True)
        terminalreporter.write_line(f"Soak: {outcome}")

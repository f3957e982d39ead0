"""A `cardhall` command, run in this process to save its start."""

from typer.testing import CliRunner

from cardhall.cli import app


def cardhall(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)


def succeeds(*arguments, typed=None):
    run = cardhall(*arguments, typed=typed)
    assert run.exit_code == 0, run.output
    return run.stdout


def complaint(*arguments, typed=None):
    run = cardhall(*arguments, typed=typed)
    assert run.exit_code == 1, run.output
    return run.stderr

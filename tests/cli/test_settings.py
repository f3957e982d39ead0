import os

import pytest

from cardhall.cli import settings
from support.client import Client
from support.commands import complaint, succeeds
from support.database import database_in
from support.server import Server


@pytest.fixture
def file(tmp_path, monkeypatch):
    """The user's own, which the system's gives way to."""
    monkeypatch.delenv(settings.VARIABLE)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr(settings, "SYSTEM_FILE", tmp_path / "settings.toml")
    (tmp_path / "cardhall").mkdir()
    return tmp_path / "cardhall/settings.toml"


def data_in(folder):
    folder.mkdir()
    database_in(folder).engine.dispose()
    return folder


def test_an_option_beats_a_variable_which_beats_the_users_file_and_then_the_systems(
    file, tmp_path, monkeypatch
):
    system, user, variable, option = (data_in(tmp_path / name) for name in "abcd")
    settings.SYSTEM_FILE.write_text(f'data = "{system}"')
    assert f"to {system}/backups" in succeeds("backup")
    file.write_text(f'\ufeff# From Notepad\r\ndata = "{user}"\r\n')
    assert f"to {user}/backups" in succeeds("backup")
    monkeypatch.setenv("CARDHALL_DATA", str(variable))
    assert f"to {variable}/backups" in succeeds("backup")
    assert f"to {option}/backups" in succeeds("backup", "--data", option)


@pytest.mark.slow
def test_the_server_and_the_admin_command_find_the_same_file(file, tmp_path):
    data = tmp_path / "data"
    file.write_text(f'data = "{data}"\npublic-url = "https://cards.example"\nallow-origin = []')
    with Server(data) as server:
        assert Client(server).get("/site")["public_url"] == "https://cards.example"
        succeeds("admin", "add", "Mei", typed="jasmine tea\n" * 2)
        assert succeeds("admin", "list", "--data", data) == "Mei\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"prot = 1", "unknown field `prot`"),
        (b'port = "one"', "$.port"),
        (b"port 1", "line 1"),
        (b"\xff", "decode"),
        (b"#" * (settings.MOST_BYTES + 1), "longer than 65536 bytes"),
    ],
    ids=range(5),
)
def test_a_wrong_file_is_named_with_its_fault(file, content, cause):
    file.write_bytes(content)
    assert str(file) in (message := complaint("backup"))
    assert cause in message
    assert succeeds("score", "--help")


def test_what_root_makes_in_the_data_folder_belongs_to_the_folders_owner(tmp_path):
    data = data_in(tmp_path / "data")
    owner = os.geteuid() or 12345
    os.chown(data, owner, -1)
    succeeds("backup", "--data", data)
    succeeds("restore", next(data.glob("backups/*.db")), "--force", "--data", data)
    assert {path.stat().st_uid for path in data.rglob("*")} == {owner}


def test_naming_another_folder_leaves_the_saved_database_alone(file, tmp_path):
    file.write_text(f'data = "{tmp_path}"\ndatabase-url = "mysql://saved"')
    assert "Backed up" in succeeds("backup", "--data", data_in(tmp_path / "trial"))
    for same in ((), ("--data", tmp_path)):
        assert "must start with postgresql://" in complaint("backup", *same)

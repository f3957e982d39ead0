import json
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing
from ipaddress import ip_address, ip_network

import httpx
import pytest
import segno
from websockets import CloseCode, ConnectionClosed

from cardhall.cli.data.integrity import CHECKED_AT_START_BYTES
from cardhall.cli.server.banner import print_banner
from cardhall.cli.server.network import networks_of
from support.client import Client, received
from support.forked import run_forked
from support.server import COMMAND, Server
from support.stored import DUMPS, damage, execute, load


def complaint(*options):
    run = run_forked("serve", *options)
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (1, "")
    return line


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in complaint("--port", port, "--data", tmp_path)


@pytest.mark.parametrize("folder", ["file", "file/inside"])
def test_a_data_folder_that_cannot_be_written_gets_one_line(tmp_path, folder):
    (tmp_path / "file").touch()
    line = complaint("--port", 0, "--data", tmp_path / folder)
    assert f"cannot write to the data folder {tmp_path / folder}" in line


def test_a_data_folder_in_use_gets_one_line(server):
    assert "another Cardhall is using" in complaint("--port", 0, "--data", server.data_dir)


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        (None, "file is not a database"),
        ("CREATE TABLE recipes (name)", "not a Cardhall database"),
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "a newer Cardhall"),
    ],
)
def test_a_database_that_is_not_ours_gets_one_line_and_is_left_alone(tmp_path, sql, cause):
    file = tmp_path / "cardhall.db"
    if sql:
        with closing(sqlite3.connect(file)) as connection:
            connection.execute(sql)
    else:
        file.write_text("Dear diary, " * 100)
    before = file.read_bytes()
    assert cause in complaint("--port", 0, "--data", tmp_path)
    assert file.read_bytes() == before


@pytest.mark.parametrize("spoil", [damage, lambda file: file.write_bytes(b"")])
def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path, spoil):
    spoil(file := load(DUMPS[0], tmp_path))
    before = file.read_bytes()
    assert "it is damaged" in complaint("--port", 0, "--data", tmp_path)
    assert file.read_bytes() == before


def large_and_damaged(dump, folder, journal="WAL"):
    file = load(dump, folder)
    rules = f"'large', hex(zeroblob({CHECKED_AT_START_BYTES // 2})), '', '{{}}'"
    execute(
        file,
        f"INSERT INTO game_rules (id, name, game, config_json) VALUES ({rules});"
        f"PRAGMA journal_mode={journal}",
    )
    damage(file)
    return file


def test_damage_in_a_large_database_stops_the_server_and_it_is_refused_from_then_on(tmp_path):
    before = (file := large_and_damaged(DUMPS[-1], tmp_path)).read_bytes()
    command = [COMMAND, "serve", "--port", "0", "--data", tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (run.returncode, "stopping: cannot use the database" in run.stderr) == (1, True)
    assert "cardhall restore" in complaint("--port", 0, "--data", tmp_path)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "dump", "journal"),
    [
        ("serve --port 0", DUMPS[0], "WAL"),
        ("serve --port 0", DUMPS[-1], "DELETE"),
        ("admin add Ann", DUMPS[-1], "WAL"),
        ("db copy --database-url postgresql:///unused", DUMPS[-1], "WAL"),
    ],
)
def test_nor_does_an_upgrade_a_restored_file_or_a_command_write_to_one(
    tmp_path, command, dump, journal
):
    before = (file := large_and_damaged(dump, tmp_path, journal)).read_bytes()
    run = run_forked(*command.split(), "--data", tmp_path)
    assert (run.returncode, run.stdout, "it is damaged" in run.stderr) == (1, "", True)
    assert file.read_bytes() == before


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_closes_connections_leaves_one_whole_file_and_succeeds(tmp_path, ending):
    with Server(tmp_path / "data", "--log-level", "info", command=COMMAND) as server:
        ann = Client(server)
        table = ann.quick_play()["id"]
        with ann.socket(table) as link, ann.events(table) as stream:
            next(stream)
            server.process.send_signal(ending)
            list(stream)  # It would raise if it were cut off.
            with pytest.raises(ConnectionClosed) as closed:
                list(link)
            assert closed.value.rcvd.code == CloseCode.SERVICE_RESTART
        assert server.process.wait(60) == 0
    assert [json.loads(line)["event"] for line in server.log.splitlines()] == ["started", "stopped"]
    assert [file.name for file in server.data_dir.glob("cardhall*")] == ["cardhall.db"]


def test_an_address_that_phones_can_reach_is_shown_as_a_qr_code(capsys):
    print_banner(["http://127.0.0.1:8090"], "here", None)
    assert "█" not in capsys.readouterr().out
    print_banner(["http://127.0.0.1:8090", "http://192.168.1.20:8090"], "here", None)
    rows = [row for row in capsys.readouterr().out.splitlines() if "█" in row or "▀" in row]
    dark = [[cell not in light for cell in row] for row in rows for light in ("█▀", "█▄")]
    expected = segno.make_qr("http://192.168.1.20:8090").matrix_iter()
    assert dark[:-1] == [list(map(bool, row)) for row in expected]


def test_an_ipv4_proxy_is_trusted_as_a_dual_stack_listener_sees_it():
    networks = list(map(ip_network, networks_of("10.0.0.0/8", "--trusted-proxy")))
    peers = ["10.1.2.3", "::ffff:10.1.2.3", "::ffff:11.1.2.3"]
    trusted = [any(ip_address(peer) in each for each in networks) for peer in peers]
    assert trusted == [True, True, False]


def test_a_proxy_must_be_an_address(tmp_path):
    assert "--trusted-proxy must be" in complaint("--data", tmp_path, "--trusted-proxy", "*")


def test_a_public_url_must_be_a_web_address(tmp_path):
    assert "--public-url must be" in complaint("--data", tmp_path, "--public-url", "cards.example")


def test_options_come_from_variables_too_and_name_the_origins_that_may_connect(tmp_path):
    env = {
        "CARDHALL_PUBLIC_URL": "https://cards.example:443/",
        "CARDHALL_ALLOW_ORIGIN": "https://pages.example",
    }
    with Server(tmp_path / "data", env=env) as server:
        assert "ready at https://cards.example" in server.banner
        ann = Client(server)
        table = ann.quick_play()["id"]
        for origin in ("https://cards.example", "https://pages.example"):
            with ann.socket(table, origin=origin) as link:
                assert received(link)["type"] == "snapshot"
            asking = {
                "Origin": origin,
                "Access-Control-Request-Method": "POST",
                "Access-Control-Request-Headers": "authorization",
            }
            reply = httpx.options(f"{server.url}/api/game/action", headers=asking)
            assert reply.headers["access-control-allow-origin"] == origin
            assert "authorization" in reply.headers["access-control-allow-headers"].lower()

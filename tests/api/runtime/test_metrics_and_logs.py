"""Metrics and logs."""

import json
import re
import subprocess
import sys

import httpx
from prometheus_client.parser import text_string_to_metric_families

from support.client import Client, received
from support.server import Server


def test_metrics_are_off_by_default(server):
    assert "Metrics" not in server.banner
    assert "cardhall_" not in httpx.get(f"{server.url}/metrics").text


def test_metrics_have_a_loopback_port_of_their_own_and_count_what_happens(tmp_path):
    with Server(tmp_path / "data", "--metrics-port", "0") as server:
        ann = Client(server)
        table = ann.post("/tables/create", game="tray_match")["id"]
        ann.act(ann.post(f"/tables/{table}/start"), {"action_type": "give_up"})
        ann.http.get("/tables/nowhere")
        with ann.socket(table) as link:
            received(link)
            text = httpx.get(re.search(r"http://127\.0\.0\.1:\d+/metrics", server.banner)[0]).text
        assert "cardhall_" not in httpx.get(f"{server.url}/metrics").text
    samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
    values = {(each.name, *each.labels.values()): each.value for each in samples}
    assert values["cardhall_events_total", "tray_match"] == 2
    assert values["cardhall_rounds_total", "tray_match"] == 1
    assert values["cardhall_errors_total", "table_not_found"] == 1
    assert [values[f"cardhall_{name}",] for name in ("tables", "connections", "healthy")] == [1] * 3
    assert values["cardhall_commit_seconds_count",] >= 4
    assert table not in text


def test_even_the_libraries_lines_in_the_log_are_json_and_have_no_token(tmp_path):
    with Server(tmp_path / "data", "--log-level", "info") as server:
        ann = Client(server)
        with ann.socket(table := ann.quick_play()["id"]) as link:
            received(link)
        with server.connect() as raw:
            raw.sendall(f"BAD\0 / HTTP/1.1\r\nAuthorization: Bearer {ann.token}\r\n\r\n".encode())
            assert b" 400 " in raw.recv(100)
    lines = list(map(json.loads, server.log.splitlines()))
    assert [line["level"] for line in lines] == ["info", "warning", "info"]
    assert all("timestamp" in line for line in lines)
    assert ann.token not in server.log
    assert table not in server.log


def test_a_job_that_fails_in_the_background_is_logged_with_its_message_but_no_hand():
    program = """
import asyncio
from cardhall.api.runtime.logs import configure_logging
from cardhall.common.clock import SystemClock

async def job(hand=("apple", "pear")): raise ValueError(f"no play in {hand[0]}")
async def main(): SystemClock().spawn(job); asyncio.create_task(job()); await asyncio.sleep(0.01)
configure_logging("info"); asyncio.run(main())
"""
    logged = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    endings = [json.loads(line)["exception"].splitlines()[-1] for line in logged.splitlines()]
    assert endings == ["ValueError: no play in …"] * 2
    assert "apple" not in logged

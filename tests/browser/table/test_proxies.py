"""Play through a real nginx that nobody has set up for it."""

import re
from types import SimpleNamespace

import pytest
from browser.drivers import positions
from browser.drivers.four_color import held_cards, take_turn
from browser.drivers.page import leave_unanswered, part
from browser.drivers.people import FAMILY
from browser.drivers.tables import await_step_after, create_table, open_table, step
from playwright.sync_api import expect

from support.client import Client
from support.proxies import free_ports, nginx
from support.staging import stage_table

UPGRADE = """proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;"""
BUFFER = "proxy_ignore_headers X-Accel-Buffering; gzip on; gzip_types text/event-stream;"


@pytest.mark.parametrize("directives", [UPGRADE, BUFFER], ids=["default host", "buffered"])
def test_two_people_play_and_the_lobby_stays_live(
    new_phone, server, own_origins, complaints, tmp_path, directives
):
    [port] = free_ports(1)
    proxy = SimpleNamespace(url=f"http://127.0.0.1:{port}")
    own_origins.add(proxy.url)
    location = f"location / {{ proxy_pass {server.url}; {directives} }}"
    staged = stage_table(server.data_dir, positions.opening(), FAMILY, turn_seconds=600)
    ann, bo, asked = new_phone(), new_phone(), []
    bo.on("request", lambda request: asked.append(request.url.split("?")[0]))
    if directives == UPGRADE:  # So nothing comes but by a WebSocket.
        for page in (ann, bo):
            leave_unanswered(page, re.compile("/api/.*realtime"))

    with nginx(tmp_path, f"server {{ listen 127.0.0.1:{port}; {location} }}", port):
        open_table(bo, proxy, staged, 1)
        open_table(ann, proxy, staged, 0)
        before = step(bo)
        take_turn(ann)
        expect(held_cards(ann)).to_have_count(20)
        await_step_after(bo, before)
        expect(part(bo, "offline")).to_be_hidden()

        bo.evaluate("history.pushState(null, '', '/lobby'); dispatchEvent(new Event('popstate'))")
        tables = bo.get_by_role("region", name="Your tables")
        expect(tables).to_be_visible()
        create_table(Client(server, staged.tokens[1]), name="Made just now")
        expect(tables).to_contain_text("Made just now")
        ann.close()
        bo.close()

    if directives == BUFFER:
        ways = [url.removeprefix(f"{proxy.url}/api") for url in asked if "realtime" in url]
        # The lobby does not wait for the stream that failed at the table.
        in_order = list(dict.fromkeys(way for way in ways if way != "/realtime/heartbeat"))
        assert in_order[:3] == ["/realtime", "/realtime/poll", "/lobby/realtime/poll"]
        complaints.excuse("WebSocket")

"""A plug-in game with 5,000 legal actions a turn, on the server and on the generic board.

All figures are CPU time. Prints one JSON object as its last line.
"""

import json
import os
import shutil
import tempfile
import time
from pathlib import Path
from timeit import timeit

from playwright.sync_api import Page, expect, sync_playwright

from bench.client.many_actions_game import ACTIONS, TURNS, Game, State
from bench.client.tap_trace import CATEGORIES, spread, tap_costs
from bench.common.plug_ins import install_game
from bench.common.serving import Running, serving
from cardhall.engine.values import Json

CPU_SLOWDOWNS = (4, 1)
TURNS_TAPPED = 8
PLACES_TAPPED = (11, 0, 7, 3, 1)
SETTLE_MS = 600
"""Longer than a double tap."""


def start_table(server: Running, token: str, seats: int) -> Json:
    table = server.post(token, "/tables/create", game=Game.name, seats=seats, pace="instant")["id"]
    for seat in range(1, seats):
        server.post(token, f"/tables/{table}/add-bot", seat_index=seat, level="easy")
    snapshot: Json = server.post(token, f"/tables/{table}/start")
    assert len(snapshot["view"]["legal_actions"]) == ACTIONS
    return snapshot


def round_on_server(server: Running, token: str, seats: int, order: int = 1) -> Json:
    """The person sends the last listed action. An `order` of -1 turns its cards round."""
    shown = start_table(server, token, seats)
    path, size = f"/tables/{shown['id']}", len(json.dumps(shown, separators=(",", ":")))
    began = server.cpu_seconds()
    while not shown["view"]["result"]:
        if not (legal := shown["view"]["legal_actions"]):
            time.sleep(0.25)
            shown = server.get(token, path)
            continue
        data = {"cards": legal[-1]["action_data"]["cards"][::order]}
        request = {"table_id": shown["id"], "step": shown["step"], "request_id": str(shown["step"])}
        shown = server.post(token, "/game/action", **request, action_type="play", action_data=data)
    played = server.cpu_seconds()
    assert len(server.get(token, f"{path}/rounds/1/replay")["frames"]) == TURNS + 1
    return {
        "move_ms": round((played - began) * 1000 / TURNS, 1),
        "snapshot_kb": round(size / 1000),
        "replay_ms": round((server.cpu_seconds() - played) * 1000),
    }


def turns_in_browser(page: Page, slowdown: int) -> Json:
    browser, devtools = page.context.browser, page.context.new_cdp_session(page)
    assert browser
    cards, play = page.locator("[data-test=hand] button"), page.locator("[data-test=moves] button")
    cards.first.wait_for()
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    spots = [cards.nth(place).bounding_box() for place in PLACES_TAPPED]

    def main_thread_ms() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration")) * 1000

    def tap(box: object) -> None:
        assert isinstance(box, dict)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(SETTLE_MS)

    browser.start_tracing(page=page, categories=CATEGORIES)
    for spot in spots * 4:  # Each card is selected and put back, twice.
        tap(spot)
    costs = tap_costs(json.loads(browser.stop_tracing())["traceEvents"])
    turns = []
    for turn in range(1, TURNS_TAPPED + 1):
        for spot in spots:
            tap(spot)
        button, began = play.bounding_box(), main_thread_ms()
        tap(button)
        expect(cards.first).to_have_text(str(turn + 1), timeout=30_000)
        turns.append(main_thread_ms() - began)
    return {
        "select_to_paint_ms": costs["main_thread_to_paint_ms"],
        "mean_of_which_ms": costs["mean_of_which_ms"],
        # From the tap that plays until the next 5,000 are read and drawn, with any animation.
        "whole_turn_ms": spread(turns),
    }


def main() -> None:
    listing = timeit(lambda: Game().legal(State(1), 0), number=20, timer=time.process_time) / 20
    report: Json = {"legal_actions": ACTIONS, "game_lists_them_ms": round(listing * 1000, 1)}
    with tempfile.TemporaryDirectory() as folder:
        install_game(Path(folder), Game, Game.name)
        with serving(f"{folder}/data") as server, sync_playwright() as tool:
            token = server.post("", "/auth/guest", username="Ann")["token"]
            report["server_alone"] = round_on_server(server, token, seats=1)
            report["server_cards_reversed"] = round_on_server(server, token, seats=1, order=-1)
            report["server_with_three_bots"] = round_on_server(server, token, seats=4)
            program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
            browser = tool.chromium.launch(executable_path=program)
            for slowdown in CPU_SLOWDOWNS:
                page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
                page.add_init_script(f"localStorage['cardhall.token'] = {json.dumps(token)!r}")
                table = start_table(server, token, seats=1)["id"]
                page.goto(f"http://127.0.0.1:{server.port}/t/{table}")
                report[f"cpu_slowed_{slowdown}x"] = turns_in_browser(page, slowdown)
                page.context.close()
    print(json.dumps(report | {"load_average": round(os.getloadavg()[0], 1)}))


if __name__ == "__main__":
    main()

"""A first visit on a slow phone, then the frames of a Four Colour round and a 240-tile level.

Last come fast taps at Memory and tray match, on a 300 ms link.

Prints one JSON object as its last line.
"""

import gzip
import json
import shutil
import tempfile
import time
from collections.abc import Callable

from playwright.sync_api import Page, Response, sync_playwright

from bench.client.solo_taps import deal, memory_taps, tap, tray_taps
from bench.common.serving import serving
from cardhall.engine.values import Json

SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
FAR_LINK_MS = 300
CPU_SLOWDOWNS = (4, 1)
FRAME_MS = 1000 / 60
TAP_SECONDS = 0.4
TILES_TAPPED = 45
"""The first ones, while the pile is fullest."""
DECISION = "[data-test=actions][aria-busy=false] [data-action]:not([data-action=pass])"
RECORD_FRAMES = """() => {
  const frames = (window.recordedFrames = [])
  const next = (now) => frames.push(now) && requestAnimationFrame(next)
  requestAnimationFrame(next)
}"""


def first_visit(page: Page, url: str) -> Json:
    responses: list[Response] = []
    page.on("response", lambda response: responses.append(response))
    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.locator("[data-test=quick-play]").wait_for()
    seconds, scripts = time.perf_counter() - began, [r for r in responses if r.url.endswith(".js")]
    size = sum(len(gzip.compress(script.body())) for script in scripts)
    return {"script_kb": round(size / 1000, 1), "first_screen_seconds": round(seconds, 2)}


def frames_during(page: Page, play: Callable[[], None]) -> Json:
    page.evaluate(RECORD_FRAMES)
    play()
    times = page.evaluate("recordedFrames")
    due = round((times[-1] - times[0]) / FRAME_MS) + 1
    return {
        "frames_a_second": round(60 * len(times) / due, 1),
        "dropped": due - len(times),
        "due": due,
    }


def four_color_round(page: Page) -> Json:
    def play() -> None:
        settled, choices = page.locator("[data-test=settlement]"), page.locator(DECISION)
        while not settled.count():
            page.wait_for_timeout(TAP_SECONDS * 1000)
            if not choices.count():
                continue
            if choices.last.get_attribute("data-action") == "play":
                page.locator("[data-test=hand] [aria-disabled=false]").last.tap(force=True)
                page.wait_for_timeout(TAP_SECONDS * 1000)
            choices.last.tap(force=True)

    page.get_by_role("radio", name="Brisk").tap()
    page.locator("[data-test=quick-play]").tap()
    page.locator("[data-phase]").wait_for(state="attached")
    return frames_during(page, play)


def tray_level(page: Page, url: str) -> Json:
    line = deal(page, f"{url}/tray", "Expert")["deal"]["line"]

    def play() -> None:
        for tile in line[:TILES_TAPPED]:
            tap(page, tile)
            page.wait_for_timeout(TAP_SECONDS * 1000)

    return frames_during(page, play)


def main() -> None:
    report: Json = {}
    with tempfile.TemporaryDirectory() as data, serving(data) as server, sync_playwright() as tool:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser, url = (
            tool.chromium.launch(executable_path=program),
            f"http://127.0.0.1:{server.port}",
        )
        for slowdown in CPU_SLOWDOWNS:
            page = browser.new_page(
                viewport={"width": 360, "height": 640}, has_touch=True, locale="en-GB"
            )
            devtools = page.context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_4G)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            report[f"cpu_slowed_{slowdown}x"] = first_visit(page, url) | {
                "round": four_color_round(page),
                "level": tray_level(page, url),
            }
            devtools.send("Network.emulateNetworkConditions", SLOW_4G | {"latency": FAR_LINK_MS})
            report[f"cpu_slowed_{slowdown}x"] |= {
                "memory_taps": memory_taps(page, url),
                "tray_taps": tray_taps(page, url),
            }
            page.context.close()
    print(json.dumps(report))


if __name__ == "__main__":
    main()

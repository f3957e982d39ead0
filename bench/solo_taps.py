"""Taps ten times a second at games in the browser, for `web.py`."""

import json
import time
from statistics import median

from playwright.sync_api import Page

from cardhall.engine.values import Json

TAP_SECONDS = 0.1
MIDDLE_OF = """id => {
  const piece = document.querySelector(`[data-id='${id}']`)
  const { x, y, width, height } = piece.getBoundingClientRect()
  return [x + width / 2, y + height / 2]
}"""
# A message that is posted in a frame's callback is heard once that frame has been painted.
TIME_TAPS = """() => {
  const step = () => document.querySelector('main').dataset.step
  window.taps = []
  addEventListener('pointerup', ({ timeStamp }) => {
    const [before, heardAt] = [step(), performance.now()]
    requestAnimationFrame(() => {
      const isShown = step() !== before
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => {
        const now = performance.now()
        taps.push({ isShown, ms: now - timeStamp, inPageMs: now - heardAt })
      }
      port2.postMessage(null)
    })
  }, true)
}"""


def saved_round(page: Page) -> Json:
    key = f"cardhall.solo-table.{page.url.rpartition('/')[2]}"
    found: Json = json.loads(page.evaluate("key => localStorage[key]", key))["round"]
    return found


def deal(page: Page, url: str, size: str) -> Json:
    """From a game's own page. Gives the config that was dealt."""
    page.goto(url)
    page.get_by_role("radio", name=size).tap()
    page.locator("[data-test^=deal-]").tap()
    page.locator("[data-id], [data-test=end-and-deal]").first.wait_for()
    if (end := page.locator("[data-test=end-and-deal]")).count():
        end.tap()
    page.locator("[data-id]").first.wait_for()
    page.wait_for_timeout(2000)
    config: Json = saved_round(page)["config"]
    return config


def tap(page: Page, piece_id: int) -> None:
    page.touchscreen.tap(*page.evaluate(MIDDLE_OF, piece_id))


def fast_taps(page: Page, ids: list[int]) -> Json:
    page.evaluate(TIME_TAPS)
    began = time.perf_counter()
    for count, piece_id in enumerate(ids, 1):
        tap(page, piece_id)
        time.sleep(max(0, began + count * TAP_SECONDS - time.perf_counter()))
    rate = len(ids) / (time.perf_counter() - began)
    page.wait_for_timeout(500)
    taps, events = page.evaluate("taps"), saved_round(page)["events"]
    made = [next(iter(each["action_data"].values())) for each in events if each["seat"] == 0]
    times = sorted(each["ms"] for each in taps)
    return {
        "taps": len(ids),
        "taps_a_second": round(rate, 1),
        "each_counted_once": made == ids,
        "shown_in_next_frame": sum(each["isShown"] for each in taps),
        "tap_to_paint_ms": {
            "median": round(median(times), 1),
            "p95": round(times[int(0.95 * len(times))], 1),
            "most": round(times[-1], 1),
        },
        # Without the time that the touch took to reach the page.
        "median_in_page_ms": round(median(each["inPageMs"] for each in taps), 1),
    }


def memory_taps(page: Page, url: str) -> Json:
    """On 64 cards: sixteen mismatches, none of them waited for, and then every pair."""
    config = deal(page, f"{url}/memory", "8×8")
    pairs = [
        [place for place, face in enumerate(config["layout"]) if face in group]
        for group in config["faces"]
    ]
    return fast_taps(page, [first for first, _ in pairs] + [n for pair in pairs for n in pair])


def tray_taps(page: Page, url: str) -> Json:
    """The first 90 of 240 tiles, while the pile is fullest."""
    return fast_taps(page, deal(page, f"{url}/tray", "Expert")["deal"]["line"][:90])

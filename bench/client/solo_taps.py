"""Taps ten times a second at games in the browser, for `web.py`."""

import json
import os
import time

from playwright.sync_api import Page

from bench.client.tap_trace import CATEGORIES, spread, tap_costs
from cardhall.engine.values import Json

TAP_SECONDS = 0.1
MIDDLE_OF = """id => {
  const piece = document.querySelector(`[data-id='${id}']`)
  const { x, y, width, height } = piece.getBoundingClientRect()
  return [x + width / 2, y + height / 2]
}"""
# Plays the taps once, so that no timed tap has to ask where its piece lies.
REHEARSE = f"""async ids => {{
  const spots = []
  for (const id of ids) {{
    spots.push(({MIDDLE_OF})(id))
    document.querySelector(`[data-id='${{id}}']`).click()
    await new Promise(resolve => setTimeout(resolve))
  }}
  return spots
}}"""
# A message that is posted in a frame's callback is heard once that frame has been painted.
TIME_TAPS = """() => {
  const step = () => document.querySelector('main').dataset.step
  window.taps = []
  addEventListener('pointerup', ({ timeStamp }) => {
    const before = step()
    requestAnimationFrame(() => {
      const isShown = step() !== before
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => taps.push({ isShown, ms: performance.now() - timeStamp })
      port2.postMessage(null)
    })
  }, true)
}"""


def key_of(page: Page) -> str:
    return f"cardhall.solo-table.{page.url.rpartition('/')[2]}"


def saved_round(page: Page) -> Json:
    found: Json = json.loads(page.evaluate("key => localStorage[key]", key_of(page)))["round"]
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


def deal_again(page: Page, saved: str) -> None:
    page.evaluate("([key, saved]) => localStorage[key] = saved", [key_of(page), saved])
    page.reload()
    page.locator("[data-id]").first.wait_for()
    page.wait_for_timeout(2000)


def tap_in_time(page: Page, spots: list[list[float]]) -> float:
    """Gives the taps a second. Unlike a finger, each waits until the page has taken the last."""
    began = time.perf_counter()
    for count, spot in enumerate(spots, 1):
        page.touchscreen.tap(*spot)
        time.sleep(max(0, began + count * TAP_SECONDS - time.perf_counter()))
    rate = len(spots) / (time.perf_counter() - began)
    page.wait_for_timeout(500)
    return rate


def fast_taps(page: Page, ids: list[int]) -> Json:
    """Once by the clock and once under a trace, since each way of measuring slows the other."""
    saved = page.evaluate("key => localStorage[key]", key_of(page))
    spots = page.evaluate(REHEARSE, ids)

    deal_again(page, saved)
    page.evaluate(TIME_TAPS)
    rate = tap_in_time(page, spots)
    taps, events = page.evaluate("taps"), saved_round(page)["events"]
    made = [next(iter(each["action_data"].values())) for each in events if each["seat"] == 0]

    deal_again(page, saved)
    browser = page.context.browser
    assert browser
    browser.start_tracing(page=page, categories=CATEGORIES)
    tap_in_time(page, spots)
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    return {
        "taps": len(ids),
        "taps_a_second": round(rate, 1),
        # Any fewer, and the browser has lost a tap before the game could.
        "taps_heard": len(taps),
        "each_counted_once": made == ids,
        "shown_in_next_frame": sum(each["isShown"] for each in taps),
        # By the clock, so with the touch's way to the page, and any wait for a frame or a core.
        "touch_to_paint_ms": spread([each["ms"] for each in taps]),
        "cpu_a_tap": tap_costs(trace),
        "load_average": round(os.getloadavg()[0], 1),
    }


def memory_taps(page: Page, url: str) -> Json:
    """On 64 cards: sixteen mismatches, none of them waited for, and then all pairs but one."""
    config = deal(page, f"{url}/memory", "8×8")
    pairs = [
        [place for place, face in enumerate(config["layout"]) if face in group]
        for group in config["faces"]
    ]
    return fast_taps(page, [first for first, _ in pairs] + [n for pair in pairs[1:] for n in pair])


def tray_taps(page: Page, url: str) -> Json:
    """The first 90 of 240 tiles, while the pile is fullest."""
    return fast_taps(page, deal(page, f"{url}/tray", "Expert")["deal"]["line"][:90])

"""What each tap cost, from a Chromium trace. It is CPU time, which other load alters little."""

from bisect import bisect_left, bisect_right
from collections import Counter
from statistics import median
from typing import Any

from cardhall.engine.values import Json

Slice = dict[str, Any]

CATEGORIES = ["devtools.timeline", "toplevel"]
TASK = "ThreadControllerImpl::RunTask"
KINDS = {
    "EventDispatch": "script",
    "FireAnimationFrame": "script",
    "TimerFire": "script",
    "UpdateLayoutTree": "style",
    "Layout": "layout",
    "HitTest": "hit_test",
    "PrePaint": "paint",
    "Paint": "paint",
    "Layerize": "paint",
}


def end_of(piece: Slice) -> int:
    return int(piece["ts"] + piece["dur"])


def outermost(slices: list[Slice]) -> list[Slice]:
    """Of one thread, in order."""
    kept: list[Slice] = []
    for piece in sorted(slices, key=lambda each: (each["ts"], -each["dur"])):
        if not kept or piece["ts"] >= end_of(kept[-1]):
            kept.append(piece)
    return kept


def milliseconds(slices: list[Slice]) -> float:
    return float(sum(piece["tdur"] for piece in slices) / 1000)


def spread(values: list[float]) -> Json:
    ordered = sorted(values)
    p95 = ordered[int(0.95 * len(ordered))]
    return {"median": round(median(values), 1), "p95": round(p95, 1), "most": round(ordered[-1], 1)}


def tap_costs(events: list[Slice]) -> Json:
    slices = sorted((e for e in events if e["ph"] == "X" and "tdur" in e), key=lambda e: e["ts"])
    lifts = [e for e in slices if e["args"].get("data", {}).get("type") == "pointerup"]
    threads: dict[tuple[int, int], list[Slice]] = {}
    for piece in slices:
        threads.setdefault((piece["pid"], piece["tid"]), []).append(piece)
    main = threads.pop((lifts[0]["pid"], lifts[0]["tid"]))
    tasks = outermost([piece for piece in main if piece["name"] == TASK])
    starts = [task["ts"] for task in tasks]
    paints = [piece["ts"] for piece in main if piece["name"] == "Paint"]
    steps = outermost([piece for piece in main if piece["name"] in KINDS])

    totals, by_kind = [], Counter[str]()
    for lift in lifts:
        paint = paints[bisect_left(paints, lift["ts"])]
        own = tasks[bisect_right(starts, lift["ts"]) - 1 : bisect_right(starts, paint)]
        totals.append(milliseconds(own))
        for step in steps:
            if own[0]["ts"] <= step["ts"] < end_of(own[-1]):
                by_kind[KINDS[step["name"]]] += step["tdur"]

    others = sum(milliseconds(outermost(thread)) for thread in threads.values())
    return {
        # From the task that hears the finger lift to the end of the one that paints.
        "main_thread_to_paint_ms": spread(totals),
        "mean_of_which_ms": {k: round(us / 1000 / len(lifts), 1) for k, us in by_kind.items()},
        # With the frames of its animations, until the next tap.
        "main_thread_in_all_ms": round(milliseconds(tasks) / len(lifts), 1),
        # Mostly raster and compositing, which a phone's GPU does and a headless browser's CPU.
        "other_threads_ms": round(others / len(lifts), 1),
    }

"""Reads a circle's ledger, and enters rounds in it, as a person would."""

import csv

from browser.drivers.page import button, part
from playwright.sync_api import expect

_ROWS = """rows => rows.map((row) => [row.querySelector('bdi'), row.querySelector('b')])
    .map(([name, points]) => [name.textContent.trim(), +points.textContent.replace('−', '-')])"""


def signed(points):
    return f"{points:+}".replace("-", "−") if points else "0"


def points_in(rows):
    return dict(rows.evaluate_all(_ROWS))


def expect_standings(page, **points):
    rows = part(page, "ledger-standings").get_by_role("listitem")
    expect(rows.locator("b")).to_have_text(list(map(signed, sorted(points.values())[::-1])))
    assert points_in(rows) == points


def score_field(page, name):
    return part(page, "scores-form").get_by_role("textbox", name=name, exact=True)


def type_scores(page, **typed):
    for name, digits in typed.items():
        score_field(page, name).fill(digits)


def enter(page):
    button(page, "Enter in the ledger").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)


def spreadsheet(page):
    with page.expect_download() as download:
        part(page, "spreadsheet").tap()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))

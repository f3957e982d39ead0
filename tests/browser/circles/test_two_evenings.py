"""A family plays two evenings, and every view of its ledger is held to the rounds' own records."""

from collections import Counter
from itertools import chain

from browser.drivers.circles import join_by_link
from browser.drivers.four_color import take_turn
from browser.drivers.ledger import enter, expect_standings, signed, spreadsheet, type_scores
from browser.drivers.page import part, press, visit
from playwright.sync_api import expect

import cardhall
from cardhall.store.db.database import FILE_NAME
from support.circles import Family, Person
from support.server import Server
from support.stored import execute

SHORT_ROUNDS = {"config": {"cards_left_at_draw": 20}, "pace": "instant", "turn_seconds": 0}
A_WEEK_AGO = """
    UPDATE ledger_rounds SET played_at = played_at - 7 * 86400;
    UPDATE ledger_totals SET last_at = last_at - 7 * 86400
"""


def play_round(table, number, phones):
    """Each person taps their first turn, and their other moves are sent for them."""
    untapped = set(phones)
    while True:
        for person, page in phones.items():
            shown = person.get(table)
            if shown["round_number"] < number:
                continue
            if shown["view"]["result"]:
                return
            if not (legal := shown["view"]["legal_actions"]):
                continue
            if person in untapped and legal[-1]["action_type"] == "play":
                untapped.remove(person)
                page.locator(f"main[data-step='{shown['step']}']").wait_for()
                take_turn(page)
            else:
                body = {"table_id": shown["id"], **person.fields(shown, legal[-1])}
                assert person.http.post("/game/action", json=body).status_code in (200, 409)


def replayed(person, table, number, names):
    """Each person's points, from the library's own replay of the round's record."""
    match = cardhall.replay(person.get(f"{table}/rounds/{number}/record"))
    return dict(zip(names, match.result["deltas"], strict=False))


def added(rounds):
    totals = Counter()
    for each in rounds:
        totals.update(each)
    return dict(totals)


def expect_ledger(page, *steps):
    """Each step is a list of rounds, and has one point in the chart."""
    running = [added(chain(*steps[: n + 1])) for n in range(len(steps))]
    expect_standings(page, **running[-1])
    drawn = part(page, "chart").locator(".line")
    expect(drawn).to_have_count(len(running[-1]))
    # SVG's y grows downwards, so the lines end in the order of the standings.
    ends = [float(line.get_attribute("d").rpartition(",")[2]) for line in drawn.all()]
    assert ends == sorted(ends)
    assert len(set(ends)) == len(set(running[-1].values()))
    part(page, "chart-figures").tap()
    names = part(page, "chart").locator("thead bdi")
    expect(names).to_have_count(len(running[-1]))
    expect(part(page, "chart").get_by_role("cell")).to_have_text(
        [
            signed(totals[name]) if name in totals else ""
            for totals in running
            for name in names.all_inner_texts()
        ]
    )


def test_two_evenings_with_a_restart_a_latecomer_and_real_cards(
    new_phone, tmp_path, own_origins, complaints
):
    ann, bo, cy = new_phone(), new_phone(), new_phone()
    with Server(tmp_path / "data") as server:
        own_origins.add(server.url)
        family = Family(server, ("Bo",))
        home = f"{server.url}/c/{family.id}"
        family.ann.post(f"{family.path}/table-setup", game="four_color", **SHORT_ROUNDS)
        phones = {family.ann: ann, family.bo: bo}

        visit(ann, family.ann, f"/c/{family.id}")
        press(ann, "Start a table")
        part(ann, "waiting-room").wait_for()
        visit(bo, family.bo, f"/c/{family.id}")
        press(bo, "Join the table", "I am ready")
        press(ann, "Fill with bots", "Start the game")
        table = f"/tables/{ann.url.rpartition('/')[2]}"
        play_round(table, 1, phones)

        join_by_link(cy, f"{server.url}/join#{family.invite}", "Cy")
        phones[Person(server, "Cy", cy.evaluate("JSON.parse(localStorage['cardhall.token'])"))] = cy
        press(cy, "Join at the next deal")
        expect(part(cy, "settlement")).to_contain_text("You play from the next deal")
        for page in (ann, bo):
            part(page, "next-round").tap()
        play_round(table, 2, phones)
        for page in (ann, bo, cy):
            page.goto(f"{server.url}/api/health")  # Everyone goes home.

        server.stop()
        execute(server.data_dir / FILE_NAME, A_WEEK_AGO)
        server.start()

        for page in (ann, bo, cy):
            page.goto(home)
            part(page, "standings-card").get_by_role("listitem").first.wait_for()
            page.locator("a[href^='/t/']").tap()
            part(page, "next-round").tap()
        play_round(table, 3, phones)
        for page in (ann, bo, cy):
            page.goto(home)
        part(cy, "open-ledger").tap()
        part(bo, "enter-round").tap()
        type_scores(bo, Ann="14", Cy="9")
        enter(bo)

        first = [
            replayed(family.ann, table, 1, ["Ann", "Bo"]),
            replayed(family.ann, table, 2, ["Ann", "Bo", "Cy"]),
        ]
        second = [
            replayed(family.ann, table, 3, ["Ann", "Bo", "Cy"]),
            {"Ann": -14, "Bo": 23, "Cy": -9},
        ]
        expect_standings(ann, **added(first + second))
        expect_ledger(cy, first, second)
        press(cy, "Evening")
        expect(cy.get_by_role("heading", name="Evening 2")).to_be_visible()
        expect_ledger(cy, second[:1], second[1:])
        press(cy, "Earlier evening")
        expect_ledger(cy, first[:1], first[1:])
        assert [(row["evening"], row["player"], int(row["points"])) for row in spreadsheet(cy)] == [
            (evening, name, points)
            for evening, rounds in (("1", first), ("2", second))
            for each in rounds
            for name, points in each.items()
        ]

        part(part(cy, "ledger-rounds"), "replay").last.tap()
        expect(cy.get_by_role("heading", name="Round 1")).to_be_visible()
        press(cy, "Ledger")
        expect(cy.get_by_role("heading", name="Evening 1")).to_be_visible()
        for page in (ann, bo, cy):
            page.close()
    assert server.log == ""

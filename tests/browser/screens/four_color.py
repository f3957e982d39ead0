"""The Four Colour table at each kind of decision and at its fullest, and the pages around it."""

from browser.drivers import full_tables, positions
from browser.drivers.four_color import held_cards
from browser.drivers.learning import hand_of, open_calculator
from browser.drivers.page import part, store, visit
from browser.drivers.people import ALONE, LONG_NAMES
from browser.drivers.tables import sit_at

from support.client import Client
from support.four_color import action, match_under


def menu(page, server):
    opening(page, server)
    page.locator(".corner button").first.click()
    page.get_by_role("dialog").wait_for()


def rules(page, server):
    page.goto(f"{server.url}/rules")
    page.get_by_role("article").wait_for()


def opening(page, server):
    sit_at(page, server, positions.opening(), ALONE, rounds=4)
    held_cards(page).last.click()


def hint(page, server):
    sit_at(page, server, positions.lone_card_with_dead_twins(), ALONE, rounds=4)
    page.locator(".corner.end button").last.click()
    part(page, "hint").wait_for()


def six_calls(page, server):
    sit_at(page, server, full_tables.six_calls(), LONG_NAMES, turn_seconds=600, rounds=12)


def many_waits(page, server):
    """With a hint on show."""
    sit_at(page, server, full_tables.many_waits(), LONG_NAMES, rounds=12)
    page.locator(".corner.end button").last.click()
    part(page, "reason").wait_for()
    assert part(page, "waits").locator(".card").count() >= 13


def claims(page, server):
    sit_at(page, server, positions.choice_of_claims(), ALONE, turn_seconds=90)


def crowded(page, server):
    sit_at(page, server, full_tables.eight_groups_each(), LONG_NAMES, pace="natural")


def two_seats_late(page, server):
    sit_at(page, server, positions.shihu_late(), ALONE[:2], pace="natural")
    part(page, "points-held").wait_for()


def settlement(page, server):
    sit_at(page, server, positions.big_win(), ALONE, rounds=4)


def fullest_settlement(page, server):
    sit_at(page, server, full_tables.fullest_win(), LONG_NAMES, rounds=12, seat=1)


def drawn(page, server):
    sit_at(page, server, positions.drawn(), LONG_NAMES)


def standings(page, server):
    sit_at(page, server, positions.big_win(), LONG_NAMES, rounds=1)
    part(page, "show-standings").click()
    part(page, "standings").wait_for()


def _tusac_win(seats=4, **switches):
    """We deal and win at once, with a quằn. Two of the others have something to collect."""
    ours = "WC WC WC WC YC YC YC RK RA RE GK YP RP GP WP GR GH GC WA WA YK"
    others = ("RR RR RR GE GE GE WH WH WH", "YA YA YA YA", "")[: seats - 1]
    match = match_under("tusac", ours, *others, seats=seats, **switches)
    match.act(0, action("hu"))
    return match


def tusac_settlement(page, server):
    sit_at(page, server, _tusac_win(), LONG_NAMES, rounds=12, seat=1)


def tusac_rules(page, server):
    rules(page, server)
    page.locator("[value=tusac]").check()
    part(page, "unchecked").wait_for()


def tusac_switches(page, server):
    store(page, "fourColor.rules", {"config": {"rules": "tusac", "base_payment": 20}})
    visit(page, Client(server, name="阿嬷"), "/lobby")
    part(page, "new-table").click()
    part(page, "edit-rules").click()


def tusac_calculator(page, server):
    winner = hand_of("YC YC YC RK RA RE GH GH YP RP GP WP WA", "GE GE GE", "WC WC WC WC")
    hands = [winner, hand_of("RR RR RR"), hand_of(), hand_of()]
    open_calculator(page, server, {"rules": "tusac", "seats": 3, "card": ["WA"], "hands": hands})
    part(page, "score").click()
    part(page, "report").wait_for()


GAME = {
    screen.__name__: screen
    for screen in (
        opening,
        six_calls,
        many_waits,
        hint,
        claims,
        crowded,
        two_seats_late,
        settlement,
        fullest_settlement,
        drawn,
        tusac_settlement,
    )
}
SCREENS = GAME | {
    s.__name__: s for s in (menu, rules, standings, tusac_rules, tusac_switches, tusac_calculator)
}

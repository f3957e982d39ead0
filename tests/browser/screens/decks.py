"""The screens of Memory's decks, each at its fullest."""

from browser.drivers.decks import picture_side
from browser.drivers.memory_match import GAME_NAME, WORDY_PAIRS, places_by_group
from browser.drivers.page import part, visit
from browser.drivers.people import FAMILY, LONG_NAMES
from browser.drivers.solo import click_all, dealt_config

import cardhall
from support.client import Client
from support.memory import flip

NAME = "第三课 Unit 3"


def family_deck(maker):
    sides = [picture_side(maker, n, FAMILY[n]) for n in range(4)]
    pairs = [[sides[0], FAMILY[0]], *([side, side] for side in sides[1:]), *WORDY_PAIRS[:2]]
    return maker.post("/decks", name=NAME, pairs=pairs, languages=["zh-CN", "en-GB"])


def deck_list(page, server):
    maker = Client(server)
    family = family_deck(maker)
    maker.post("/decks", name=WORDY_PAIRS[2][1][:60], pairs=WORDY_PAIRS)
    other = Client(server, name=LONG_NAMES[0]).post("/decks", name=NAME, pairs=WORDY_PAIRS)
    for deck in (family, other):
        visit(page, maker, f"/d/{deck['id']}")
        part(page, "play-deck").wait_for()
    page.locator("header button").click()
    part(page, "deck-row").nth(2).wait_for()


def deck_own(page, server):
    maker = Client(server)
    visit(page, maker, f"/d/{family_deck(maker)['id']}")
    part(page, "photo").nth(7).wait_for()


def deck_shared(page, server):
    deck = family_deck(Client(server, name=LONG_NAMES[0]))
    visit(page, Client(server), f"/d/{deck['id']}")
    part(page, "photo").nth(7).wait_for()


def deck_editor(page, server):
    maker = Client(server)
    visit(page, maker, f"/memory/decks/{family_deck(maker)['id']}")
    part(page, "pair-list").get_by_role("textbox").last.fill("cat")
    part(page, "fault").first.wait_for()


def deck_photo(page, server):
    deck_editor(page, server)
    page.locator(".photo-side").first.click()
    part(page.get_by_role("dialog"), "photo").wait_for()


def deck_board(page, server):
    deck_shared(page, server)
    part(page, "play-deck").click()
    config = dealt_config(page)
    cat = config["layout"].index("cat")
    found = [place for pair in places_by_group(config) if cat not in pair for place in pair]
    click_all(page, [*found, cat])
    part(page, "photo").first.wait_for()


def deck_chosen(page, server):
    deck_board(page, server)
    page.goto(f"{server.url}/memory")
    part(page, "results-notice").wait_for()


def deck_waiting_room(page, server):
    config = {
        "deck_id": family_deck(Client(server, name=LONG_NAMES[0]))["id"],
        "difficulty": "easy",
    }
    host = Client(server)
    name = f"{NAME}: animals, plants and the family, for the second term"
    table = host.post("/tables/create", game=GAME_NAME, seats=4, config=config, rules_name=name)
    visit(page, host, f"/t/{table['id']}")
    part(page, "results-notice").get_by_text(LONG_NAMES[0]).wait_for()


def deck_results(page, server):
    maker = Client(server)
    deck = maker.post("/decks", name=NAME, pairs=WORDY_PAIRS)
    for seed, name in enumerate([LONG_NAMES[0], *FAMILY[:2]]):
        asked = {"deck_id": deck["id"], "faces": WORDY_PAIRS, "difficulty": "easy"}
        match = cardhall.Match(GAME_NAME, asked, seed=seed)
        places = places_by_group(match.record()["config"])
        misses = [places[0][0], places[1][0], places[0][1], places[1][1]]
        for place in misses + [place for pair in places for place in pair]:
            match.act(0, flip(place))
            match.tick()
        game = {"config": asked, "seed": seed, "record": match.record(), "elapsed_seconds": 83}
        Client(server, name=name).post("/records", id=f"{seed:016}", **game)
    visit(page, maker, f"/memory/decks/{deck['id']}/results")
    part(page, "most-missed").get_by_role("listitem").first.wait_for()


GAME = {screen.__name__: screen for screen in (deck_board,)}
SCREENS = GAME | {
    screen.__name__: screen
    for screen in (
        deck_list,
        deck_own,
        deck_shared,
        deck_editor,
        deck_photo,
        deck_chosen,
        deck_waiting_room,
        deck_results,
    )
}

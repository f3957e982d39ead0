"""The main paths, in each engine other than the current Chromium of tests/browser."""

import json
from contextlib import closing

from other_browsers.page import eventually, part
from support.client import Client

# A lone pass sends itself, so it is left alone.
DECISION = "[data-test=actions][aria-busy=false] [data-action]:not([data-action=pass])"
FREE_CARD = "[data-test=hand] [aria-disabled=false]"


def step(page):
    return page.read("main", "dataset.step")


def cards_in(page, selector):
    return page.read(f"{selector} [data-card]", "dataset.card")


def tap_to_move(page, selector):
    before = step(page)
    page.tap(selector)
    eventually(lambda: step(page) != before, f"{selector} to make a move")


def take_turn(page):
    """Gives the boldest answer to the next decision, unless the round is over."""
    page.wait_for(f"{DECISION}, {part('settlement')}")
    if page.read(part("settlement")):
        return
    if page.read(DECISION, "dataset.action")[-1] == "play":
        page.tap(FREE_CARD)
    tap_to_move(page, DECISION)


def visit(page, person, table):
    """As `person`, a `Client`."""
    page.goto(f"{person.server.url}/icon.svg")
    page.call("token => localStorage.setItem('cardhall.token', token)", json.dumps(person.token))
    page.goto(f"{person.server.url}/t/{table}")


def play_alone(page, server, game, **config):
    player = Client(server)
    table = player.post("/tables/create", game=game, config=config)["id"]
    player.post(f"/tables/{table}/start")
    visit(page, player, table)


def test_a_quick_game_starts_from_the_front_page_and_outlasts_a_reload(page, server):
    page.goto(server.url)
    assert page.call("() => innerWidth") < 450  # WebKit's toolbar keeps its window this wide.
    page.tap("[role=radio], label", "Instant")
    page.tap(part("quick-play"))
    for _ in range(3):
        take_turn(page)

    player = Client(server, json.loads(page.call("() => localStorage['cardhall.token']")))
    table = page.call("() => location.pathname").removeprefix("/t/")
    page.reload()

    def shows_our_hand():
        hand = player.get(f"/tables/{table}")["view"]["hand"]
        return hand and sorted(cards_in(page, part("hand"))) == sorted(hand)

    eventually(lambda: shows_our_hand() or page.read(part("settlement")), "our hand")
    take_turn(page)
    assert page.call("() => document.documentElement.scrollWidth <= innerWidth")


def test_a_friend_joins_by_the_link_and_both_see_a_move(new_phone, server):
    ann, host, friend = Client(server), new_phone(), new_phone()
    table = ann.post("/tables/create", game="memory_match", seats=2)["id"]
    visit(host, ann, table)
    friend.goto(f"{server.url}/t/{table}")
    friend.wait_for(f"{part('name-gate')} input")
    [name] = friend.read(f"{part('name-gate')} input", "value")
    friend.tap("button", "Come in")
    friend.tap("button", "Take a seat")
    host.wait_for("[data-seat='1']", name)
    friend.tap("button", "I am ready")
    host.tap("button", "Start the game")

    host.wait_for("[data-id='0']")
    mover = host if ann.get(f"/tables/{table}")["view"]["legal_actions"] else friend
    tap_to_move(mover, "[data-id='0']")
    for page in (host, friend):
        page.wait_for("[data-id='0'] .front")
    assert host.read(".front") == friend.read(".front")


def test_a_game_of_memory_is_won(page, server):
    play_alone(page, server, "memory_match", layout=list("ABCABC"))
    tap_to_move(page, "[data-id='0']")
    page.wait_for("[data-id='0'] .front", "A")
    assert page.read(".front") == ["A"]
    for card in (3, 1, 4, 2, 5):
        tap_to_move(page, f"[data-id='{card}']")
    page.wait_for(part("result"))


def test_three_tiles_of_a_kind_leave_the_tray(page, server):
    tiles = [{"x": 2 * n, "y": 0, "layer": 0, "face": face} for n, face in enumerate("ABAABB")]
    play_alone(page, server, "tray_match", deal={"tiles": tiles})

    def tray():
        return "".join(page.read(f"{part('tray')} li"))

    for tile, held in enumerate(["A", "AB", "AAB", "B"]):
        tap_to_move(page, f"[data-id='{tile}']")
        eventually(lambda held=held: tray() == held, f"{held} in the tray")


def test_a_script_error_would_be_noticed(open_page, server):
    with closing(open_page()) as page:
        page.goto(f"{server.url}/icon.svg")
        page.call("() => setTimeout(() => { throw Error('on purpose') })")
        eventually(lambda: "on purpose" in "".join(page.errors()), "the error")

"""Deals boards of Memory, and plays them knowing only what the page shows."""

import time

from browser.drivers.page import part, visit
from browser.drivers.tables import await_step_after, step

import cardhall
from support.client import Client
from support.memory import flip

GAME_NAME = "memory_match"
WELCOME = "Welcome to our little house, where the kettle is always on the stove for guests!"
WORDY_PAIRS = [
    ["猫", "cat"],
    ["学而时习之，不亦说乎？有朋自远方来，不亦乐乎？" * 3, "To learn, and to practise it in time"],
    ["مرحبا بكم في بيتنا الصغير!", WELCOME],
    ["Donaudampfschifffahrtsgesellschaftskapitän", "<b>captain</b>"],
    ["ありがとうございます", "thank you"],
    ["photosynthesis", "光合作用"],
]


def places_by_group(config):
    return [
        [place for place, face in enumerate(config["layout"]) if face in group]
        for group in config["faces"]
    ]


def played(groups_left, seats=1, **config):
    """A round in which the seats have found all but so many groups, and one card more is up."""
    match = cardhall.Match(GAME_NAME, config, seats, seed=1)
    groups = places_by_group(match.record()["config"])
    found, left = groups[groups_left:], groups[:groups_left]
    for place in [place for group in found for place in group] + (left[0][:1] if left else []):
        match.act(0, flip(place))
    return match


def deal(player, **config):
    table = player.post("/tables/create", game=GAME_NAME, config=config)["id"]
    return player.post(f"/tables/{table}/start")


def win_ranked(player):
    """On the easiest board and by memory alone, since a hint would cost the round its rank."""
    snapshot, perfect = deal(player, difficulty="easy"), cardhall.bot(GAME_NAME, "hard", seed=0)
    while (view := snapshot["view"])["result"] is None:
        perfect.observe(view)
        if view["mismatch"]:
            time.sleep(0.1)
            snapshot = player.get(f"/tables/{snapshot['id']}")
        else:
            snapshot = player.act(snapshot, perfect.choose(view))
    return snapshot


def card(page, card_id):
    return page.locator(f"[data-id='{card_id}']")


def cards(page, state):
    return page.locator(f"[data-state={state}]")


def open_board(page, server, layout, **config):
    """A game alone, on a fixed deal."""
    player = Client(server)
    visit(page, player, f"/t/{deal(player, layout=list(layout), **config)['id']}")
    card(page, 0).wait_for()


def turn(page, *card_ids):
    for card_id in card_ids:
        before = step(page)
        card(page, card_id).tap()
        await_step_after(page, before)


def clear_board(page, twin_of=None):
    """Plays pairs with a perfect memory. `twin_of` maps a face to the other of its pair."""
    seen = {}

    def look_at(card_id):
        # Read in the page, where the face cannot have turned back in the meantime.
        face = card(page, card_id).evaluate(
            """card => new Promise(resolve => {
                const read = () => resolve(card.querySelector('.front').textContent.trim())
                new MutationObserver(read).observe(card, { attributeFilter: ['data-state'] })
                card.click()
            })"""
        )
        seen[card_id] = min(face, (twin_of or {}).get(face, face))

    def twin(card_id):
        return next((n for n in seen if n != card_id and seen[n] == seen.get(card_id)), None)

    while down := cards(page, "face_down").evaluate_all("all => all.map(c => +c.dataset.id)"):
        first = next((n for n in down if twin(n) is not None), None)
        look_at(first := next(n for n in down if n not in seen) if first is None else first)
        second = twin(first)
        look_at(next(n for n in down if n not in seen) if second is None else second)
        page.locator("[data-phase]:not([data-phase=mismatch])").wait_for()
    part(page, "result").wait_for()

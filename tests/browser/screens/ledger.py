"""A circle's ledger, and the ways to enter a round in it."""

from functools import cache
from random import Random

from browser.drivers.learning import EXAMPLE
from browser.drivers.page import part, store, visit
from browser.drivers.people import AWKWARD_NAMES, FAMILY, LONG_NAMES

from support.circles import Family
from support.waiting import eventually


@cache
def _large_family(server):
    """Nine people, two rule sets, a round that a bot played, a correction and a void."""
    family, rng = Family(server, ()), Random(3)
    ann, path = family.ann, family.path
    ann.post(f"{path}/rename", name="林家周末茶局 Sunday tea")
    ann.post(f"{path}/seasons", number=2, name="2027 春")
    for name in [*LONG_NAMES[:2], *AWKWARD_NAMES, *FAMILY[1:]]:
        members = ann.post(f"{path}/add-relative", username=name)["members"]
    ids = [each["user"]["id"] for each in members]

    def scores():
        losses = [-rng.randint(3, 40) for _ in range(3)]
        rows = zip(rng.sample(ids, 4), [-sum(losses), *losses], strict=True)
        return [{"user_id": user_id, "points": points} for user_id, points in rows]

    ann.post(f"{path}/rounds", scores=scores(), config={"rules": "putian"})
    for _ in range(10):
        ann.post(f"{path}/rounds", scores=scores())
    ann.post(f"{path}/rounds/10/void")
    ann.post(f"{path}/rounds/11/correct", scores=scores())
    ann.post(f"{family.table(ann, rounds=1)}/autoplay", on=True)
    eventually(lambda: ann.get(f"{path}/rounds")[0]["table_id"])
    return family, ids


def ledger(page, server):
    family, _ = _large_family(server)
    visit(page, family.ann, f"/c/{family.id}/ledger?period=evening")
    part(page, "chart-figures").click()
    part(page, "change-round").first.wait_for()
    page.evaluate("scrollTo(0, 0)")


def ledger_picture(page, server):
    family, _ = _large_family(server)
    visit(page, family.ann, f"/c/{family.id}/ledger?period=evening")
    part(page, "share-picture").click()
    part(page, "picture").wait_for()


def ledger_entry(page, server):
    family, ids = _large_family(server)
    lines = [
        {"userId": user_id, "sign": -1, "digits": digits, "isPlaying": True}
        for user_id, digits in zip(ids, ["32", "", "128", "7"], strict=False)
    ]
    store(page, f"draft.ledger.round.{family.id}", lines)
    visit(page, family.ann, f"/c/{family.id}/ledger?number=1")
    part(page, "enter-round").click()
    part(page, "choose-players").click()


def ledger_calculator(page, server):
    family, ids = _large_family(server)
    store(page, f"ledgerSeats.{family.id}", ids[:3])
    store(page, "scoreSheet", EXAMPLE)
    visit(page, family.ann, f"/c/{family.id}/ledger/calculator?scored=four_color")
    part(page, "report").wait_for()


SCREENS = {
    screen.__name__: screen for screen in (ledger, ledger_picture, ledger_entry, ledger_calculator)
}

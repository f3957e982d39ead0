"""Names and passwords, whichever keyboard typed them."""

import asyncio
from unicodedata import normalize

import pytest
from argon2 import PasswordHasher

from cardhall.api.http.passwords import Passwords
from cardhall.api.runtime.cpu_queue import CpuQueue
from cardhall.api.runtime.limits import Limits
from cardhall.common.refusals import TooMany
from support.client import Client, assert_refused

COMPOSED, DECOMPOSED = (normalize(form, "café au lait") for form in ("NFC", "NFD"))
FULL_WIDTH = "ｃａｆé\u3000ａｕ\u3000ｌａｉｔ"
cheap_hash = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash


def test_account_and_table_passwords_are_the_same_in_every_form(ann):
    user = ann.post("/auth/register", username="Zoé", password=DECOMPOSED)
    table = ann.post("/tables/create", game="four_color", password=FULL_WIDTH)["id"]
    for typed in (COMPOSED, DECOMPOSED, FULL_WIDTH):
        assert ann.post("/auth/login", username="zoe\u0301", password=typed)["user"] == user
        assert Client(ann.server).post(f"/tables/{table}/watch", password=typed)


@pytest.mark.parametrize(
    "name",
    [
        "\u3164",
        "\u200b \u2060",
        "\u115f\u1160",
        "\uffa0",
        "\u2800",
        "\ufe0f",
        "\u0301",
        "\U000e0041",
    ],
)
def test_a_name_that_shows_as_nothing_is_refused(ann, name):
    for route in ("/auth/guest", "/auth/rename"):
        reply = ann.http.post(route, json={"username": name})
        assert_refused(reply, 400, "invalid_request", "shows as nothing")


def test_a_name_that_differs_only_invisibly_is_the_same_name(ann):
    user = ann.post("/auth/register", username="Mei Ling", password=COMPOSED)
    for name in (
        "Mei\u200b Ling",
        "Mei \u00a0Ling\u3164",
        "M\u00adei Ling\ufe0f",
        "\u202eMei Ling",
    ):
        body = {"username": name, "password": COMPOSED}
        assert_refused(Client(ann.server).http.post("/auth/register", json=body), 409, "name_taken")
    assert ann.post("/auth/login", username="mei\u200b ling", password=COMPOSED)["user"] == user


@pytest.mark.parametrize(
    "name", ["👨\u200d👩\u200d👧", "❤\ufe0f", "Nguyễn Thị Hoà", "阿嬷", "김민준", "علی\u200cرضا"]
)
def test_real_names_are_kept_as_typed(ann, name):
    assert ann.post("/auth/rename", username=name)["username"] == name


def test_a_vietnamese_keyboards_habits_change_neither_name_nor_password(ann):
    user = ann.post("/auth/register", username="Nguye\u0303\u0302n Hòa", password="thúy viết")
    assert user["username"] == "Nguyễn Hòa"
    typed = {"username": "NGUYỄN HOÀ", "password": "thuý vie\u0301\u0302t"}
    assert ann.post("/auth/login", **typed)["user"] == user
    assert ann.http.post("/auth/login", json=typed | {"password": "thùy viết"}).status_code == 403


@pytest.mark.parametrize("letter", ["ế", "e\u0302\u0301", "e\u0301\u0302"])
def test_a_letter_with_its_marks_counts_as_one(ann, letter):
    assert ann.post("/auth/rename", username=letter * 100)["username"] == "ế" * 100
    table = ann.post("/tables/create", game="four_color", name=letter * 100, password=letter * 200)
    assert table["name"] == "ế" * 100
    chat = f"/circles/{ann.post('/circles', name='Nhà mình')['id']}/chat"
    assert ann.post(chat, text=letter * 1000)["text"] == letter * 1000
    for route, body, said in (
        ("/auth/rename", {"username": letter * 101}, "<= 100"),
        ("/auth/register", {"username": "Lan", "password": letter * 7}, ">= 8"),
        ("/auth/register", {"username": "Lan", "password": letter * 201}, "<= 200"),
        ("/tables/create", {"game": "four_color", "password": letter * 201}, "<= 200"),
        (chat, {"text": letter * 1001}, "<= 1000"),
    ):
        assert_refused(ann.http.post(route, json=body), 400, "invalid_request", said)


def test_a_relative_is_added_once_however_their_name_is_typed(ann):
    circle = ann.post("/circles", name="Nhà mình")["id"]
    for name in ("Dì Hòa", "dì hoa\u0300", "Dì Hóa"):
        members = ann.post(f"/circles/{circle}/add-relative", username=name)["members"]
    assert [each["user"]["username"] for each in members[1:]] == ["Dì Hòa", "Dì Hóa"]


def test_a_name_cannot_reverse_the_text_around_it(ann):
    assert ann.post("/auth/rename", username="\u202eieM")["username"] == "ieM"


@pytest.fixture
def limits():
    return Limits(lambda: 0.0, enforced=True)


@pytest.fixture
def passwords(limits):
    return Passwords(CpuQueue(limits.cpu_jobs), limits)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (DECOMPOSED, DECOMPOSED),
        (DECOMPOSED, COMPOSED),
        (COMPOSED, DECOMPOSED),
        (FULL_WIDTH, FULL_WIDTH),
        ("hòa bình", "ho\u0300a bi\u0300nh"),
        ("tié\u0302ng", "tié\u0302ng"),
    ],
)
async def test_a_password_that_was_stored_as_it_was_typed_still_works(passwords, stored, typed):
    assert await passwords.is_right(typed, cheap_hash(stored), "home", "mei")
    assert not await passwords.is_right("cafe au lait", cheap_hash(stored), "home", "mei")


@pytest.mark.anyio
async def test_right_passwords_never_count_as_wrong_however_long_the_queue(passwords):
    def attempts(password, count):
        tries = (
            passwords.is_right(password, cheap_hash("tea"), "home", "mei") for _ in range(count)
        )
        return asyncio.gather(*tries, return_exceptions=True)

    outcomes = await attempts("tea", 150)
    assert outcomes[:100] == [True] * 100
    assert all("waiting" in str(refused) for refused in outcomes[100:])
    outcomes = await attempts("coffee", 11)
    assert (outcomes[:10], type(outcomes[10])) == ([False] * 10, TooMany)

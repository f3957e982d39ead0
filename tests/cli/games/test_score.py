import json
import re
import shlex
import unicodedata
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cardhall.cli import app
from cardhall.games.four_color.calculator.notation import read_cards

FIVE_RUNS = "YK YA YE YR YH YC RK RA RE RR RH RC GK GA GE "
STUCK = "[YR YH YC] [RR RH RC] [GR GH GC] [WR WH WC] [GE×3] YK RK GK "
"""18 cards for 8 points, with only generals in the hand."""
TUSAC = ("--rules", "tusac")


def score(*arguments):
    return CliRunner().invoke(app, ["score", *arguments])


def scored(*arguments):
    return json.loads(score(*arguments, "--json").stdout)


def commands_in_the_manual():
    page = (Path(__file__).parents[3] / "docs/calculator.md").read_text()
    commands = re.findall(r"cardhall score (.*?)```", page, re.S)
    return [shlex.split(command.replace("\\\n", "")) for command in commands]


def test_the_manuals_command_settles_the_manuals_example():
    arguments = commands_in_the_manual()[0]
    assert scored(*arguments)["result"]["deltas"] == [96, -34, -19, -43]
    lines = score(*arguments).stdout.splitlines()
    assert {"Seat 0 wins big: +96", "  (13 points + 3) × 2 = 32 from each"} <= set(lines)
    assert lines[-6:] == [
        f"Seat {payer} pays seat {payee} {points}"
        for payer, payee, points in (
            (1, 0, 32),
            (1, 2, 5),
            (2, 0, 32),
            (3, 0, 32),
            (3, 1, 3),
            (3, 2, 8),
        )
    ]


def test_tusac_is_counted_in_its_players_words():
    lines = score(*commands_in_the_manual()[1]).stdout.splitlines()
    assert lines[0] == "Seat 0 wins big (tới quan): +72"
    assert {"  khạp     YC YC YC         3", "  (15 lệnh + 3) × 2 = 36 from each"} <= set(lines)
    assert lines[-1] == "Seat 2 pays seat 1 3"


@pytest.mark.parametrize(
    ("seats", "switches", "deltas"),
    [
        (2, {}, [36, -36]),
        (4, {}, [108, -30, -39, -39]),
        (4, {"losers_settle": False}, [108, -36, -36, -36]),
        (3, {"base_payment": 0, "four_soldiers_points": 2}, [52, -23, -29]),
    ],
)
def test_tusac_follows_its_seats_and_switches(seats, switches, deltas):
    options = ["--seats", str(seats), "--config", json.dumps(switches)]
    result = scored(*commands_in_the_manual()[1], *options)
    assert result["result"]["deltas"] == deltas
    owed = [0] * seats
    for transfer in result["transfers"]:
        owed[transfer["payer"]] -= transfer["points"]
        owed[transfer["payee"]] += transfer["points"]
    assert owed == deltas


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("tướng đỏ, xe xanh, chốt vàng, tốt trắng", "RK GR YP WP"),
        ("TƯỢNG ĐỎ Sỹ Trắng ngựa lục", "RE WA GH"),
        ("xe pháo mã đỏ", "RR RC RH"),
        ("xe phao ma do si trang", "RR RC RH WA"),
        ("tuong si tuong vang", "YK YA YE"),
        ("tuớng xanh tuọng Ðỏ", "GK RE"),
        ("chốt vàng đỏ xanh", "YP RP GP"),
        ("lá mã màu xanh lá", "GH"),
        ("xe xanh x2 pháo đỏx2 mã vàng×2", "GR GR RC RC YH YH"),
        ("rk xe đỏ 白士 sĩ vàng", "RK RR WA YA"),
    ],
)
def test_vietnamese_names_are_read_however_their_marks_are_typed(text, cards, form):
    assert read_cards(unicodedata.normalize(form, text)) == cards.split()


@pytest.mark.parametrize(
    "text",
    [
        "RR RH RC J2",
        "rr,Rh;rC/j2",
        "RRRHRCJ2",
        "ｒｒ　ｒｈ，ｒｃ、ｊ２",
        "红车 红马 红炮 侯",
        "紅俥、紅傌、紅炮、侯",
        "红车红马红砲侯",
        "红-车/马;炮|侯",
        "红色车马包 金条侯",
        "\ufeffrr-紅馬_RC\n侯\r\n",
    ],
)
def test_cards_are_read_whatever_the_script_case_or_separator(text):
    assert read_cards(text) == ["RR", "RH", "RC", "J2"]


def test_a_whole_hand_of_long_names_fits_with_its_marks_typed_apart():
    names = [f"{rank} trắng" for rank in ("tướng", "tượng", "chốt", "pháo", "ngựa")] * 4
    text = unicodedata.normalize("NFD", ", ".join(names))
    assert scored(text, "--drawn", *TUSAC)["result"]["deltas"] == [120, -40, -40, -40]


@pytest.mark.parametrize("text", ["GP GP GP", "gp×3", "GPx3", "绿卒 * 3", "綠卒卒卒"])
def test_a_card_may_be_repeated(text):
    assert read_cards(text) == ["GP"] * 3


def test_cards_need_no_quotes_and_unnamed_gold_is_any_bar():
    result = scored(*FIVE_RUNS.split(), "金", "金条", "J1", "wc", "wc", "wc")
    assert result["settlement"]["payment"] == 3 + 5 + 9 + 3


def test_other_rules_and_a_drawn_round():
    eleven = "RR×4 YK YR YH YC WR WH WC WA WA WE WE GA GA GE GE RA RA"
    shihu = scored(eleven, "--rules", "Shihu", "--seats", "3", "--bonus-card", "白炮")
    assert shihu["result"]["deltas"] == [6, -3, -3]
    drawn = ["J1 J2 J3 WC×3", "--drawn", "--rules", "putian"]
    assert scored(*drawn)["result"]["deltas"][0] == 3 * 12
    assert scored(*drawn, "--declared", "1")["result"]["deltas"][0] == 3 * 9


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("cards", [[], [STUCK + "[WA×3]"]])
def test_a_stuck_player_pays_ten_to_each_of_the_others(cards, seats):
    arguments = [*cards, "--stuck", "--rules", "shihu", "--seats", str(seats), "--other", "YA×4"]
    result = scored(*arguments)["result"]
    assert (result["winner"], result["deltas"]) == (None, [10 - 10 * seats] + [10] * (seats - 1))
    lines = score(*arguments).stdout.splitlines()
    assert lines[0] == f"Seat 0 is stuck (相公): {10 - 10 * seats}"
    assert [line for line in lines if "pays" in line] == [
        f"Seat 0 pays seat {seat} 10" for seat in range(1, seats)
    ]


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ([FIVE_RUNS + "WR×5 WC"], "5 of WR; the pack has 4"),
        ([FIVE_RUNS + "WR×3 WC×3", "--other", "WR WR"], "5 of WR"),
        ([FIVE_RUNS + "金×6"], "6 gold bars; the pack has 5"),
        ([FIVE_RUNS], "Seat 0: A winning hand has 21 cards, not 15"),
        ([FIVE_RUNS + "WR×3 WC×3", "--card", "WC"], "not 22"),
        (
            [FIVE_RUNS + "WR×3 WC×3", "--other", FIVE_RUNS + "GR×3 GC×3"],
            "Seat 1: A hand that did not",
        ),
        ([FIVE_RUNS + "WR×3 WC WC GP"], "in no group: GP"),
        ([FIVE_RUNS + "红龙"], "no card '龙'"),
        ([FIVE_RUNS + "车"], "车 needs a colour"),
        ([FIVE_RUNS + "红"], "红 is a colour"),
        (["tuong do"], "'tuong' could be tướng or tượng"),
        (["tương si do"], "'tương' could be tướng or tượng"),
        (["tưởng đỏ"], "no card 'tưởng'"),
        (["xe đỏ phao"], "pháo needs a colour"),
        (["xe ×3 đỏ"], "xe needs a colour"),
        (["đỏ xe"], "đỏ is a colour"),
        ([FIVE_RUNS + "WR×3 WH WC WK", *TUSAC], "breaking a khạp, which is locked: WR."),
        ([FIVE_RUNS + "WK×3 WA WE", "--card", "GK", *TUSAC], "which is locked: WK."),
        ([FIVE_RUNS + "WR×3 WH GP", "--card", "WR", *TUSAC], "in no group: WH GP."),
        ([FIVE_RUNS + "WR×3 WC×3", "--declared", "1", *TUSAC], "khạp are not declared"),
        ([FIVE_RUNS + "WR×3 [WK×3]", *TUSAC], "is not an ăn đôi"),
        (["×2"], "follows no card"),
        (["RR×10", "--drawn"], "10 of RR"),
        (["RR", "--drawn", "--card", "WA"], "no winning card"),
        (["RR×3", "--drawn", "--declared", "1"], "坎 are not declared"),
        ([FIVE_RUNS + "WR×3 [WC WC WH]"], "[WH WC WC] is not a chi"),
        ([FIVE_RUNS + "WR×4 [WC WC]"], "is not a chi under these rules"),
        ([FIVE_RUNS + "[WR WR WR"], "bracket [ has no partner"),
        ([FIVE_RUNS + "WR WR WC WC WH WH", "--card", "RK RA"], "2 cards, not one"),
        (
            ["黄士士象象车车马马炮炮 绿士士象象车车马马炮炮 RK", "--rules", "shihu"],
            "5 points, and a win needs 10",
        ),
        ([FIVE_RUNS + "WR×3 WC WC J1", "--rules", "shihu"], "shihu pack has no gold"),
        ([FIVE_RUNS + "WR×3 WH WC J1", "--rules", "putian"], "breaking a declared"),
        ([FIVE_RUNS + "WR×3 WC×3", "--rules", "putian", "--declared", "3"], "0 to 2 declared"),
        ([FIVE_RUNS + "WR×3 WC×3", "--bonus-card", "GP"], "no bonus card"),
        ([FIVE_RUNS, "--seats", "3"], "need 4 seats"),
        (["--stuck"], "standard rules have no 相公"),
        (["--stuck", "--drawn", "--rules", "shihu"], "both drawn and"),
        ([STUCK, "--stuck", "--rules", "shihu"], "A stuck hand has 21 cards, not 18"),
        ([STUCK + "[WK WA WE]", "--stuck", "--rules", "shihu"], "not stuck, since it wins"),
        ([STUCK + "WK WA WA", "--stuck", "--rules", "shihu"], "it has a card to discard"),
    ],
)
def test_an_impossible_hand_gets_a_message_that_names_the_fault(arguments, fault):
    printed = score(*arguments)
    assert printed.exit_code == 1
    assert fault in printed.stderr

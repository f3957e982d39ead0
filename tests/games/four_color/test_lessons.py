import cardhall
from cardhall.games.four_color.lessons import lesson_config
from support.lesson import SCRIPT


def decisions(match):
    """Each view in which the learner is waited for. The caller answers it."""
    bot = cardhall.bot("four_color", "normal")
    while not match.result:
        if not (waiting := match.waiting_for()):
            match.tick()
        elif seat := waiting[0]:
            match.act(seat, bot.choose(match.view(seat)))
        else:
            yield match.view(0)


def test_the_moves_that_the_client_teaches_come_up_in_order_and_nothing_else_does():
    match = cardhall.Match("four_color", lesson_config("basics"))
    offers = {}
    for view, move in zip(decisions(match), SCRIPT, strict=True):
        # The client takes the last move that fits, so that 吃 comes before the flip beside it.
        fitting = [
            each
            for each in SCRIPT
            if each["held"] == len(view["hand"]) and each["action"] in view["legal_actions"]
        ]
        assert fitting[-1] == move
        offers[move["name"]] = view["offered"]
        match.act(0, move["action"])

    # The tutorial's words name all of these.
    named = [offers[name]["card"] for name in ("chi", "peng", "kai", "hu")]
    assert (named, offers["chi"]["seat"]) == (["GC", "WC", "GE", "YC"], 3)
    settlement = match.view(0)["settlement"]
    assert (match.result["winner"], match.result["big"], settlement["payment"]) == (0, True, 36)
    assert sorted(hand["points"] for hand in settlement["hands"]) == [0, 0, 3, 15]

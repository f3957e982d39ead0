from cardhall.api.runtime.gc_tuning import BLOCKS_A_CONNECTION, Growth

START, CROWD = 400_000, 4000
FULL = START + CROWD * BLOCKS_A_CONNECTION


def test_a_crowd_that_comes_and_goes_needs_no_full_pass_until_the_last_has_left():
    growth = Growth(START)
    assert not growth.needs_full_pass(FULL, CROWD)
    assert not growth.needs_full_pass(FULL, 1)
    assert growth.needs_full_pass(FULL, 0)
    assert not growth.needs_full_pass(START, 0)


def test_a_server_that_is_never_empty_still_collects_what_leaks():
    assert Growth(START).needs_full_pass(3 * START, 1)
    assert Growth(START).needs_full_pass(3 * FULL, CROWD)


def test_what_a_full_pass_leaves_needs_no_second_one_until_it_has_gone_and_come_back():
    growth = Growth(START)
    growth.accept(FULL)
    assert not growth.needs_full_pass(FULL, 0)
    assert not growth.needs_full_pass(START, 0)
    assert growth.needs_full_pass(FULL, 0)

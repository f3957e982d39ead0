from cardhall.api.runtime.gc_tuning import BLOCKS_A_CONNECTION, Growth

START, CROWD = 400_000, 4000
FULL = START + CROWD * BLOCKS_A_CONNECTION


def test_a_growing_crowd_needs_no_full_pass_but_what_it_leaves_behind_does():
    growth = Growth(START)
    assert not growth.is_unexplained(FULL, CROWD)
    assert growth.is_unexplained(FULL, CROWD // 2)
    assert growth.is_unexplained(2 * FULL, CROWD)


def test_what_a_full_pass_leaves_needs_no_second_one_until_it_has_gone_and_come_back():
    growth = Growth(START)
    growth.accept(FULL, 0)
    assert not growth.is_unexplained(FULL, 0)
    assert not growth.is_unexplained(START, 0)
    assert growth.is_unexplained(FULL, 0)

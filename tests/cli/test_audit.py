import pytest

from support.commands import cardhall, succeeds
from support.stored import DUMPS, contents, execute, load

FOUR_COLOR = "58b5427b2071ce06cc403349"
ROUND = f"table_id = '{FOUR_COLOR}' AND round_number = 1"


def test_an_audit_counts_the_rounds_and_leaves_an_old_database_as_it_is(tmp_path):
    before = (file := load(DUMPS[0], tmp_path)).read_bytes()
    assert f"Rounds replayed: {len(contents(file)['game_states'])}." in succeeds("audit", file)
    assert "Each agrees" in succeeds("audit", "--data", tmp_path)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        ("DELETE FROM game_actions WHERE {} AND sequence_number = 9", "its log lacks event 9"),
        (
            "UPDATE game_actions SET action_type = 'kai' WHERE {} AND sequence_number = 2",
            "event 2 breaks",
        ),
        ("UPDATE game_states SET deal_salt = 'x' WHERE {}", "does not match its hash"),
        (
            "UPDATE game_actions SET action_data = json_set(action_data, '$.deal.deck[35]', 'J9')"
            " WHERE {} AND action_type = 'deal'",
            "does not match its hash",
        ),
        (
            "UPDATE game_states SET state = json_set(state, '$.deck[0]', 'J9') WHERE {}",
            "snapshot is not",
        ),
        (
            "UPDATE game_states SET result = json_set(result, '$.winner', 9) WHERE {}",
            "result is not",
        ),
        ("UPDATE game_states SET sequence_number = 9 WHERE {}", "end at different events"),
        ("UPDATE game_states SET state = 'oops' WHERE {}", "cannot be read"),
        ("DELETE FROM game_states WHERE {}", "no snapshot"),
    ],
)
def test_a_round_that_differs_is_named_and_no_other_is(tmp_path, edit, fault):
    execute(load(DUMPS[0], tmp_path), edit.format(ROUND))
    run = cardhall("audit", "--data", tmp_path)
    [line] = run.stdout.splitlines()
    assert line.startswith(f"Table {FOUR_COLOR}, round 1: ")
    assert fault in line
    assert run.exit_code == 1


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (
            "UPDATE tables SET seats = json_set(seats, '$[0].score', 999) "
            f"WHERE id = '{FOUR_COLOR}'",
            f"Table {FOUR_COLOR}: its scores are [999, ",
        ),
        (
            "UPDATE game_rules SET game = 'gone' WHERE game = 'four_color'",
            "There is no game 'gone'",
        ),
    ],
)
def test_so_are_scores_that_do_not_add_up_and_a_game_that_has_gone(tmp_path, edit, fault):
    execute(load(DUMPS[0], tmp_path), edit)
    assert fault in cardhall("audit", "--data", tmp_path).stdout

import pytest

from cardhall.store.db.postgres import postgres_engine
from support.commands import cardhall, complaint, succeeds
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


@pytest.mark.parametrize("dump", [DUMPS[0], DUMPS[-1]], ids=lambda dump: dump.stem)
@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        ("DELETE FROM game_rules", "`game_rules` is empty: `tables.rules_id`"),
        ("DELETE FROM tables", "`tables` is empty: `game_actions.table_id`"),
        ("DELETE FROM users", "`users` is empty: `tables.owner_id`"),
        ("DELETE FROM game_states; DELETE FROM game_actions", "its stored rounds are none"),
        ("UPDATE tables SET seats = json_set(seats, '$[0].user', 'x')", "`tables.seats` refers"),
        ("UPDATE tables SET seats = '{'", "its seats cannot be read"),
        ("UPDATE game_states SET sequence_number = 2000000000", "and 2000000000)"),
        ("UPDATE game_states SET sequence_number = 9223372036854775807", "cannot be 92233"),
        ("UPDATE game_states SET first_sequence_number = -4000000000", "cannot be -4000000000"),
        ("UPDATE game_states SET sequence_number = 'many'", "cannot be 'many'"),
        ("UPDATE game_actions SET sequence_number = 2e9 WHERE rowid = 5", "its log lacks event"),
        ("UPDATE game_actions SET round_number = 2e9 WHERE rowid = 5", "it has no snapshot"),
        ("UPDATE tables SET sequence_number = 2000000000", "and 2000000000)"),
        ("UPDATE tables SET current_round = 2000000000", "`current_round` is 2000000000"),
        ("UPDATE tables SET step = 1.5", "`tables.step` cannot be 1.5"),
    ],
)
def test_lost_rows_and_absurd_numbers_are_named_and_not_restored(tmp_path, dump, edit, fault):
    execute(file := load(dump, tmp_path), edit)
    run = cardhall("audit", file)
    assert (run.exit_code, fault in run.stdout) == (1, True), run.output
    assert "it is damaged" in complaint("restore", file, "--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_they_are_named_in_postgresql_too(tmp_path, postgres):
    where = ("--data", tmp_path / "node", "--database-url", url := postgres.new_database())
    succeeds("restore", load(DUMPS[-1], tmp_path), *where)
    with postgres_engine(url).begin() as connection:
        connection.exec_driver_sql("UPDATE game_states SET sequence_number = 2147483647")
        connection.exec_driver_sql("""UPDATE tables SET seats = '[{"user": "x"}]'""")
    printed = cardhall("audit", *where).stdout
    assert "and 2147483647)" in printed
    assert "`users` lacks rows: `tables.seats`" in printed

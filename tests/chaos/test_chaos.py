import pytest

from tests.support.chaos.run import chaos


async def test_twenty_tables_come_through_ten_kills_unharmed():
    report = await chaos(kills=10, seed=1)
    assert report.passed, str(report.findings)
    assert report.figures["kills at a new move's first frame"] == 5
    assert report.figures["frames checked"] > report.figures["moves by people"] > 0
    assert report.figures["bursts of simultaneous clicks"] and report.figures["requests made to fail"]
    assert report.figures["moves in private matches"] and report.figures["moves in threads"]


async def test_showing_a_move_before_committing_it_is_caught():
    report = await chaos(kills=5, tables=4, sabotage="show-before-commit", preload=True, stop_at="moves lost")
    assert report.findings["moves lost"]


@pytest.mark.parametrize(
    ("sabotage", "finding"),
    [
        ("obey-stale-clicks", "doubled"),
        ("hang-computers", "tables stuck"),
        ("show-a-neighbours-card", "secrets shown"),
        ("repeat-a-button", "invalid requests"),
        ("never-edit-the-table", "tables behind"),
        ("keep-the-line-at-the-lobby", "tables behind"),
    ],
)
async def test_each_other_counter_can_fire(sabotage, finding):
    report = await chaos(kills=0, tables=8, patience=8, sabotage=sabotage, preload=True, stop_at=finding)
    assert report.findings[finding]


async def test_a_tournament_comes_through_a_kill_at_each_of_its_steps():
    report = await chaos(kills=0, tables=2, tournament=True, preload=True)
    assert report.passed, str(report.findings)
    assert report.figures["tournaments finished"] and report.figures["kills at a tournament's steps"] >= 4


async def test_seating_a_stage_twice_is_caught():
    report = await chaos(
        kills=0,
        tables=1,
        patience=8,
        tournament=True,
        sabotage="seat-again-after-a-restart",
        preload=True,
        stop_at="stages wrong",
    )
    assert report.findings["stages wrong"]

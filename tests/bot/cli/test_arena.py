import json

import pytest
from typer.testing import CliRunner

from bot.cli.subcommands import command_line


def arena(words):
    return CliRunner().invoke(command_line(), ["arena", *words.split()], env={"COLUMNS": "200"})


def test_the_report_has_the_rules_the_rounds_and_intervals():
    result = arena(
        "normal random random --preset french --rule when_stuck=both --rounds 31 --workers 1 --json"
    )
    report = json.loads(result.stdout)
    assert (report["deals"], report["rounds"]) == (11, 33)
    assert (report["rules"]["runs"], report["rules"]["when_stuck"]) == (True, "both")
    normal, random = report["players"]["normal"], report["players"]["random"]
    assert normal["win_rate"]["mean"] > random["win_rate"]["mean"]
    assert 0 < normal["win_rate"]["margin"] < 0.5
    assert normal["score"]["mean"] < random["score"]["mean"]


def test_the_figures_depend_on_the_seed_and_not_on_the_number_of_workers():
    words = "hard easy easy --rounds 9 --effort 0.001 --json"
    alone = json.loads(arena(f"{words} --workers 1").stdout)
    assert json.loads(arena(f"{words} --workers 2").stdout) == alone
    assert json.loads(arena(f"{words} --workers 1 --seed 1").stdout)["players"] != alone["players"]


def test_the_table_is_readable_for_the_other_game_too():
    text = arena("normal easy easy --game matkalippu --rounds 12 --workers 1").stdout
    assert "matkalippu, 12 rounds" in text
    assert "high is good" in text
    assert "% ± " in text


@pytest.mark.parametrize(
    ("words", "allowed"),
    [
        ("normal", "2 to 8 players, not 1"),
        ("easy easy --game matkalippu", "3 to 5 players, not 2"),
        ("easy expert", "random, easy, normal, hard"),
        ("easy easy --game bridge", "ristiseiska, matkalippu"),
        ("easy easy --preset swedish", "finnish, french, pantti"),
        ("easy easy --rule jokers=true", "opening, runs"),
        ("easy easy --rule runs", "false, true"),
        ("easy easy --rule pantti_points=0", "1 to 50"),
        ("easy easy --rounds 0", "--rounds"),
        ("easy easy --effort nan", "above 0"),
        ("easy easy --workers 0", "--workers"),
    ],
)
def test_a_bad_option_is_told_what_is_allowed(words, allowed):
    result = arena(words)
    assert result.exit_code == 2
    assert allowed in result.stderr

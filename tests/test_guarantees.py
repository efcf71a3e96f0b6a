"""A screen that could show a secret, or reads what is not there, fails the checks. Tried on a copy of the source."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

pytestmark = pytest.mark.slow


@pytest.fixture
def check(tmp_path):
    for name in ("bot", "engine"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    def check(tool, file, source):
        (tmp_path / file).write_text(source, "utf-8")
        done = subprocess.run([*tool], cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 1
        return done.stdout

    return check


@pytest.mark.parametrize("package", ["screens", "pictures"])
@pytest.mark.parametrize(
    "holder", ["bot.model.table", "bot.store.rows", "engine.round", "engine.matkalippu.position"]
)
def test_a_screen_or_picture_cannot_import_what_holds_a_round(check, package, holder):
    told = check(
        [Path(sys.executable).with_name("lint-imports")], f"bot/{package}/leak.py", f"import {holder}\n"
    )
    assert f"bot.{package}.leak -> {holder}" in told


def test_nothing_between_a_game_and_a_screen_is_untyped(check):
    source = """
from bot.locales import Words
from bot.model.scene import Scene
from bot.screens.games import presenter_of


def leak(words: Words, scene: Scene) -> object:
    assert scene.view
    return (
        scene.view.no_such_field,
        presenter_of(words, scene).view.nor_this,
        scene.setup.game.rules().nor_that,
        scene.setup.game.presets["any"].rules.nor_the_other,
    )
"""
    told = check(
        [sys.executable, "-m", "mypy", "--cache-dir", ROOT / ".mypy_cache" / "copy"],
        "bot/screens/leak.py",
        source,
    )
    assert told.count("[attr-defined]") == 4

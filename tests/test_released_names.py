"""What was released still imports from its old path and takes its old arguments.

To move or rename any of it, add a line to `engine/moved.py`.
"""

import inspect
import re
import subprocess
import sys
from functools import reduce
from pathlib import Path

import pytest

from engine.moved import MOVED

LINES = Path(__file__).with_name("released_names.txt").read_text("utf-8").splitlines()
RELEASED = [
    re.fullmatch(r"([\w.]+):([\w.]+)(?:\((.*)\))?", line).groups()
    for line in LINES
    if line and not line.startswith("#")
]
MODULES = sorted({module for module, _, _ in RELEASED})


def imported(module, dotted):
    first, *members = dotted.split(".")
    return reduce(getattr, members, getattr(__import__(module, fromlist=[first]), first))


def refusal(function, old_parameters):
    """Why a call that suited the old parameters would now fail or mean something else, or None."""
    old = inspect.signature(eval(f"lambda {old_parameters.replace('=', '=None')}: None")).parameters.values()
    new = inspect.signature(function)
    named = [one for one in old if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    in_order = [one.name for one in named if one.kind != one.KEYWORD_ONLY]
    try:
        new.bind(**{one.name: 0 for one in named})
        new.bind(**{one.name: 0 for one in named if one.default is one.empty})
        by_position = new.bind_partial(*in_order).arguments
    except TypeError as error:
        return str(error)
    return None if list(by_position) == in_order else f"the order is now {list(by_position)}"


@pytest.mark.parametrize("module", MODULES)
def test_released_names_import_and_take_their_old_arguments(module):
    for home, name, parameters in RELEASED:
        if home == module:
            found = imported(module, name)
            assert parameters is None or refusal(found, parameters) is None, f"{name}({parameters})"


@pytest.mark.parametrize("module", MODULES)
def test_a_star_import_gives_the_released_names(module):
    names = {}
    exec(f"from {module} import *", names)
    assert {name for home, name, _ in RELEASED if home == module and "." not in name} <= set(names)


@pytest.mark.parametrize(
    ("now", "accepted"),
    [
        (lambda a, b=0, c=0: 0, True),
        (lambda a: 0, False),
        (lambda a, b: 0, False),
        (lambda a, c=0: 0, False),
        (lambda a, c=0, b=0: 0, False),
        (lambda a, *, b=0: 0, False),
        (lambda a, b=0, *, c: 0, False),
    ],
)
def test_the_check_of_arguments_can_fail(now, accepted):
    assert (refusal(now, "a, b=") is None) == accepted


@pytest.mark.parametrize("package", ["bot", "engine"])
def test_an_old_path_can_be_a_programs_first_import(package):
    old = [path.partition(":")[0] for path in MOVED if path.startswith(package)]
    code = f"import {', '.join([package, *old])}"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parent.parent, check=True)

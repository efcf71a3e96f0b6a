"""Marks the slow tests, which `make quick` leaves out: those that run the whole bot, a process or a browser."""

import pytest

SLOW_FIXTURES = {"club", "wire"}
SLOW_PLACES = (
    "benchmarks/",
    "tests/chaos/",
    "tests/wire/",
    "tests/bot/cli/",
    "tests/bot/commands/",
    "tests/bot/faults/",
    "tests/bot/test_browser.py",
    "tests/test_packaging.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW_PLACES) or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)

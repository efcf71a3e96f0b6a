import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
IMPORTS_A_TEST = re.compile(r"^\s*(from|import) (tests|benchmarks|\.).*\b(test_\w+|conftest)\b", re.MULTILINE)
NAMES_A_TYPE = re.compile(r"(?<=^class )\w+|^\w+(?=: TypeAlias)", re.MULTILINE)


def test_nothing_imports_a_test():
    """What two tests share belongs in tests/support."""
    files = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("benchmarks/**/*.py")]
    assert [file for file in files if IMPORTS_A_TEST.search(file.read_text("utf-8"))] == []


def test_no_type_in_the_bot_shares_its_name_with_another():
    """Only the games' pictures have the same names, as the games' packages have the same files."""
    files = [file for file in ROOT.glob("bot/**/*.py") if file.parent.parent.name != "pictures"]
    names = Counter(name for file in files for name in NAMES_A_TYPE.findall(file.read_text("utf-8")))
    assert names["Table"] == names["Order"] == 1
    assert [name for name, count in names.items() if count > 1] == []

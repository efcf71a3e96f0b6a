"""A `.env` file as people save it. No message quotes the file, since any part of it may be a token."""

import io
import os
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream
from dotenv.variables import Variable, parse_variables

from bot.textfile import UnreadableText, read_text

INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
"""What comes along unseen with text copied from a web page."""
WINDOWS_EXPORT = re.compile(r"^[^\S\n]*(?:set[^\S\n]+|\$env:)(?=\w)", re.IGNORECASE | re.MULTILINE)
QUOTES = "\"'`“”„‘’«»"
MISSPELT = 0.85
"""How like a known name another must be to count as a slip. DATABASE_URL, at 0.72, is somebody else's."""


class Given(NamedTuple):
    value: str
    where: str


def bare(value: str) -> str:
    """Without the spaces and quotes that a word processor, or `docker --env-file`, leaves around it."""
    value = INVISIBLE.sub("", value).strip()
    if len(value) > 1 and value[0] in QUOTES and value[-1] in QUOTES:
        return value[1:-1].strip()
    return value


def read_env(path: Path, names: Collection[str]) -> dict[str, Given]:
    """Those of `names` that have a value in the file, if there is one. Raises `UnreadableText`."""
    # Some people call their virtual environment .env.
    if not path.exists() or path.is_dir():
        if (by_notepad := path.with_name(f"{path.name}.txt")).exists():
            raise UnreadableText(f"{by_notepad} has the wrong name. Rename it to {path.name}")
        return {}
    found: dict[str, Given] = {}
    slips: dict[str, str] = {}
    variables = dict(os.environ)
    for where, key, text in _assignments(path):
        name = key.upper()
        value = variables[key] = _expanded(bare(text), variables, where if name in names else None)
        if not value:
            continue
        if name not in names:
            slips |= dict.fromkeys(get_close_matches(name, names, 1, MISSPELT), where)
        elif found.setdefault(name, Given(value, where)).value != value:
            raise UnreadableText(f"{where}: {name} has another value in {found[name].where}. Keep only one")
    for name, where in slips.items():
        if name not in found and not os.environ.get(name):
            raise UnreadableText(f"{where}: there is no such setting. Did you mean {name}?")
    return found


def _assignments(path: Path) -> Iterator[tuple[str, str, str]]:
    text = WINDOWS_EXPORT.sub("", INVISIBLE.sub("", read_text(path)))
    for key, value, original, broken in parse_stream(io.StringIO(text)):
        # The parser counts from the blank lines before an assignment.
        blank = original.string.removesuffix(original.string.lstrip()).count("\n")
        where = f"{path}, line {original.line + blank}"
        if broken and re.search(r"=\s*[\"']", original.string):
            raise UnreadableText(f"{where}: a quote is not closed, or there is text after it")
        if broken or (key is not None and value is None):
            raise UnreadableText(f"{where}: write NAME=value on one line, or start a comment with #")
        if key is not None and value is not None:
            yield where, bare(key), value


def _expanded(text: str, variables: dict[str, str], needed_at: str | None) -> str:
    parts = list(parse_variables(text))
    for part in parts:
        if needed_at and isinstance(part, Variable) and part.default is None and part.name not in variables:
            raise UnreadableText(f"{needed_at}: the variable in ${{...}} is not set")
    return "".join(part.resolve(variables) for part in parts)

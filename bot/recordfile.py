"""Files of records: one JSON object a line, or pretty-printed over many."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from bot.textfile import UnreadableText
from engine import record
from engine.record import BadRecord, Record

__all__ = ["MAX_NESTING", "MAX_RECORD", "read_records"]

MAX_RECORD = 1_000_000
"""Characters. The longest rounds take a few thousand."""
MAX_NESTING = 20
"""Lists and objects inside each other. The record's own keys need three."""
# An unclosed string runs to the end of the line, which keeps the scan linear.
STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
BRACKETS = re.compile(r"[][{}]")
OPENS_RECORD = re.compile(r'\{\s*("|$)')


def read_records(lines: Iterable[str | UnreadableText]) -> Iterator[tuple[int, Record | BadRecord]]:
    """Each record, or what is wrong with it, with its line, as soon as it has ended."""
    pending: _Text | None = None
    for number, raw in enumerate(lines, 1):
        if isinstance(raw, UnreadableText):
            if pending is None or not pending.refused:
                yield number, BadRecord(str(raw))
            if pending is not None:
                pending.refused = True
            continue
        line = raw.strip()
        if not line:
            continue
        if pending is not None and OPENS_RECORD.match(raw) and not pending.expects_value:
            yield from pending.finish()
            pending = None
        pending = pending or _Text(number)
        if fault := pending.add(number, raw):
            yield number, fault
        if not pending.goes_on:
            yield from pending.finish()
            pending = None
    if pending is not None:
        yield from pending.finish()


class _Text:
    """The lines of one record so far."""

    def __init__(self, first: int) -> None:
        self.first = first
        self.lines: dict[int, str] = {}
        self.last = ""
        self.size = self.depth = 0
        self.refused = False

    def add(self, number: int, line: str) -> BadRecord | None:
        """The fault, if this line takes the record past a limit."""
        self.last = line.strip()
        self.size += len(line)
        deepest = 0
        for bracket in BRACKETS.findall(STRINGS.sub("", line)):
            self.depth += 1 if bracket in "[{" else -1
            deepest = max(deepest, self.depth)
        if self.refused:
            return None
        self.lines[number] = line
        self.refused = deepest > MAX_NESTING or self.size > MAX_RECORD
        if deepest > MAX_NESTING:
            return BadRecord(f"nested more than {MAX_NESTING} deep")
        return BadRecord(f"longer than {MAX_RECORD:,} characters") if self.refused else None

    @property
    def goes_on(self) -> bool:
        """A first line is continued only if it breaks where printers do, so a cut one is answered at once."""
        if self.depth <= 0:
            return False
        return len(self.lines) > 1 or (not self.refused and self.last.endswith(("{", "[", ",")))

    @property
    def expects_value(self) -> bool:
        """Whether an object at the margin could belong to this record instead of starting the next."""
        return len(self.lines) > 1 and self.depth > 1 and self.last.endswith(("[", ",", ":"))

    def finish(self) -> Iterator[tuple[int, Record | BadRecord]]:
        if self.refused:
            return
        number = self.first
        found: Record | BadRecord
        try:
            text = "\n".join(self.lines.values())
            found = record.read(json.loads(text.rstrip(), object_pairs_hook=_without_repeats))
        except json.JSONDecodeError as error:
            number = list(self.lines)[error.lineno - 1]
            found = BadRecord(f"not valid JSON at column {error.colno}: {_cause(error)}")
        except BadRecord as error:
            found = error
        except ValueError:
            found = BadRecord("a number has too many digits")
        yield number, found


def _cause(error: json.JSONDecodeError) -> str:
    if error.pos >= len(error.doc) or error.msg.startswith("Unterminated"):
        return "the record is cut short"
    if error.msg == "Extra data":
        return "more follows the record; write one record a line, with no comma after it"
    if error.doc[error.pos] in "'‘’“”„":
        return 'use straight double quotes (")'
    if error.doc[error.pos] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        return "remove the comma before the closing bracket"
    return error.msg.removesuffix(" at").lower()


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for written, value in pairs:
        key = written.strip()
        if found.setdefault(key, value) != value:
            raise BadRecord(f"the key {record.quoted(key)} is given twice, with different values")
    return found

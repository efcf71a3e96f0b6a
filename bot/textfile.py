"""Text files as people save them: UTF-8 or UTF-16, with or without a byte-order mark, with any line end."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path

MAX_TEXT = 1 << 20
"""The most characters that `read_text` takes."""
CHUNK = 1 << 16
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
LINE_END = re.compile(r"\r\n?|\n")
NOT_TEXT = re.compile("[\0\ud800-\udfff]")
# A lone surrogate never comes from good input, so it marks the line that held the bad bytes.
codecs.register_error("mark", lambda error: ("\udcff", getattr(error, "end", 0)))


class UnreadableText(ValueError):
    """The message names the cause, and never quotes the file: it may hold a token."""


def read_text(path: Path | str) -> str:
    """The whole file, with a `\\n` after every line. Raises `UnreadableText`."""
    text = io.StringIO()
    try:
        with open_bytes(path) as stream:
            for number, line in enumerate(read_lines(stream, MAX_TEXT), 1):
                if isinstance(line, UnreadableText):
                    raise UnreadableText(f"{path}, line {number}: {line}")
                text.write(line + "\n")
                if text.tell() > MAX_TEXT:
                    raise UnreadableText(f"{path} is longer than {MAX_TEXT:,} characters")
    except OSError as error:
        raise UnreadableText(f"cannot read {path}: {error.strerror}") from None
    return text.getvalue()


def open_bytes(path: Path | str) -> io.BufferedReader:
    """Raises `UnreadableText`."""
    try:
        return open(path, "rb")
    except OSError as error:
        raise UnreadableText(f"cannot read {path}: {error.strerror}") from None


def read_lines(stream: io.BufferedIOBase, limit: int) -> Iterator[str | UnreadableText]:
    """Each line without its end, as soon as it has arrived, or what is wrong with it.

    A line of more than `limit` characters is refused without waiting for its end, and is never held whole.
    """
    line, refused, after_return = "", False, False
    for text in _decoded(stream):
        pieces = LINE_END.split(text.removeprefix("\n") if after_return else text)
        after_return = text.endswith("\r")
        for count, piece in enumerate(pieces, 1):
            if not refused:
                line += piece
                if len(line) > limit:
                    line, refused = "", True
                    yield UnreadableText(f"longer than {limit:,} characters")
            if count < len(pieces):
                if not refused:
                    yield _checked(line)
                line, refused = "", False
    if line:
        yield _checked(line)


def _checked(line: str) -> str | UnreadableText:
    if NOT_TEXT.search(line):
        return UnreadableText("not UTF-8 or UTF-16 text: save the file as UTF-8")
    # Files joined end to end have a mark at the start of each. DOS tools end a file with Ctrl-Z.
    return line.lstrip("\ufeff").removesuffix("\x1a")


def _decoded(stream: io.BufferedIOBase) -> Iterator[str]:
    data = b""
    while len(data) < 4 and (more := stream.read1(CHUNK)):
        data += more
    decoder = codecs.getincrementaldecoder(_encoding(data))("mark")
    while data:
        if text := decoder.decode(data):
            yield text
        data = stream.read1(CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    for mark, encoding in MARKS:
        if start.startswith(mark):
            return encoding
    # Our files begin with ASCII, in which UTF-16 without a mark has a zero in every other byte.
    if start[:2].count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"

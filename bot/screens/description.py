"""A picture's description, which is what a screen reader says for it."""

import re
from functools import lru_cache

MOST_CHARACTERS = 1024
_MARKUP = re.compile(r"\\(.)|\*\*|`|^> |^-# |\ufe0e", re.MULTILINE)


def description(*state: str, story: tuple[str, ...] = ()) -> str:
    """The lines without their markup. The story loses its oldest lines if Discord would refuse the whole."""
    kept, told = ([_plain(line) for line in part if line] for part in (state, story))
    while told and _length("\n".join((*kept, *told))) > MOST_CHARACTERS:
        del told[0]
    text = "\n".join((*kept, *told))
    return text.encode("utf-16-le")[: 2 * MOST_CHARACTERS].decode("utf-16-le", "ignore")


@lru_cache(maxsize=1024)
def _plain(line: str) -> str:
    """Most lines are the same in all of a table's messages."""
    return _MARKUP.sub(r"\1", line)


def _length(text: str) -> int:
    """As Discord may count it, with an emoji as two."""
    return len(text.encode("utf-16-le")) // 2

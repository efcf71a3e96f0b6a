"""What every picture promises."""

from typing import Protocol


class Picture(Protocol):
    """A value that holds only what is drawn, so comparing two tells whether an upload is needed."""

    def __hash__(self) -> int: ...

    def png(self) -> bytes:
        """The picture as a file. Any thread may call this."""

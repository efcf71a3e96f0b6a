"""What a button means, written into its `custom_id`: `1:<table>:<action>:<details>`.

Buttons outlive releases, so an action's name and details never change once it has been sent.
"""

from typing import NamedTuple, Self

VERSION = "1"
NO_TABLE = "-"


class Action(NamedTuple):
    table_id: str
    name: str
    details: tuple[str, ...]

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        match custom_id.split(":"):
            case [version, table_id, name, *details] if version == VERSION and custom_id.isascii():
                return cls(table_id, name, tuple(details))
        return None


def action(table_id: str, name: str, *details: str | int) -> str:
    return ":".join((VERSION, table_id, name, *map(str, details)))

"""The connection that writes, and a whole transaction in one trip to its thread.

On a busy loop each trip is a wait for every table, and a round's end would make a dozen.
"""

import sqlite3
from collections.abc import Callable, Coroutine, Iterable
from contextlib import closing, suppress
from typing import Any, TypeAlias, cast

import aiosqlite

Work: TypeAlias = Callable[[aiosqlite.Connection], Coroutine[Any, Any, None]]
"""It may await only the connection's `execute`, `executemany` and `execute_fetchall`."""


class Writer(aiosqlite.Connection):
    async def run_and_commit(self, work: Work) -> None:
        def in_its_thread() -> None:
            run_at_once(work, self._conn)
            self._conn.commit()

        await self._execute(in_its_thread)  # type: ignore[no-untyped-call]


def run_at_once(work: Work, connection: sqlite3.Connection) -> None:
    with (
        closing(work(cast(aiosqlite.Connection, _Unthreaded(connection)))) as running,
        suppress(StopIteration),
    ):
        running.send(None)
        raise RuntimeError("A transaction waited for something other than its connection.")


class _Unthreaded:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def execute_fetchall(self, sql: str, values: Any = ()) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    # A statement whose rows are left unread stays in progress, and no commit goes through.
    execute = execute_fetchall

    async def executemany(self, sql: str, values: Iterable[Any]) -> None:
        self._connection.executemany(sql, values)

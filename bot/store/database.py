"""The connections: one that writes, a transaction at a time, and one that reads what is committed."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeAlias

import aiosqlite
from filelock import FileLock, Timeout

from bot.model.refusal import Refusal
from bot.store import schema
from bot.store.schema import UnusableDatabase
from bot.store.writer import Work, Writer

log = logging.getLogger(__name__)

LOCKED_PATIENCE = 0.5
"""Seconds to wait for another program's lock: short, since every table queues behind the wait."""


Values: TypeAlias = Sequence[Any] | Mapping[str, Any]
Statement: TypeAlias = tuple[str, Values]


class StorageTrouble(Refusal):
    """The disk is full, or the file is locked or unreadable. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("storage")


class Database:
    def __init__(self, writer: Writer, reader: aiosqlite.Connection, held: AsyncExitStack) -> None:
        self.writers = 0
        """How many transactions are under way or queued."""
        self._writer = writer
        self._reader = reader
        self._held = held
        self._turn = asyncio.Lock()
        self._lockouts = 0

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Take the file for this bot alone and bring it up to date. Raises `UnusableDatabase`."""
        async with AsyncExitStack() as held:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                lock = FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False)
                lock.acquire()
                held.callback(lock.release)
                version = await schema.inspect(path)
                connect = partial(sqlite3.connect, path, timeout=LOCKED_PATIENCE, isolation_level="IMMEDIATE")
                writer = Writer(connect, iter_chunk_size=64)
                await held.enter_async_context(writer)
                await writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
                await schema.migrate(writer, version)
                reader = await held.enter_async_context(schema.read_only(path))
            except Timeout:
                raise UnusableDatabase(f"Another bot is already running on {path}. Stop it first.") from None
            except (OSError, sqlite3.Error) as error:
                raise UnusableDatabase(f"{path} cannot be opened ({error}). Check DATABASE_PATH.") from None
            reader.row_factory = writer.row_factory = sqlite3.Row
            return cls(writer, reader, held.pop_all())

    async def close(self) -> None:
        async with self._turn:
            await self._held.aclose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """All or nothing, and on disk when the block ends. Raises `StorageTrouble`."""
        async with self._taking_turn():
            yield self._writer
            await self._writer.commit()

    async def run(self, work: Work) -> None:
        """A transaction that awaits nothing but its connection, and so holds up the others for much less long."""
        async with self._taking_turn():
            await self._writer.run_and_commit(work)

    async def write_all(self, statements: Iterable[Statement]) -> None:
        async def work(db: aiosqlite.Connection) -> None:
            for statement in listed:
                await db.execute(*statement)

        listed = list(statements)
        await self.run(work)

    async def write(self, sql: str, values: Values = ()) -> None:
        await self.write_all([(sql, values)])

    async def rows(self, sql: str, values: Iterable[Any] = ()) -> list[sqlite3.Row]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.OperationalError as error:
            log.warning("Cannot read the database: %s", error)
            raise StorageTrouble from error

    async def row(self, sql: str, values: Iterable[Any] = ()) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, values)), None)

    async def fact(self, name: str) -> Any:
        row = await self.row("SELECT value FROM facts WHERE name = ?", (name,))
        return row[0] if row else None

    async def set_facts(self, **facts: str | float) -> None:
        await self.write_all(("INSERT OR REPLACE INTO facts VALUES (?, ?)", fact) for fact in facts.items())

    @asynccontextmanager
    async def _taking_turn(self) -> AsyncIterator[None]:
        lockouts = self._lockouts
        self.writers += 1
        try:
            async with self._turn:
                # If each writer in the queue waited out the lock again, the last would be refused minutes late.
                if self._lockouts > lockouts:
                    raise StorageTrouble
                try:
                    yield
                except BaseException:
                    await self._writer.rollback()
                    raise
        except sqlite3.OperationalError as error:
            log.warning("Cannot write to the database: %s", error)
            self._lockouts += "locked" in str(error)
            raise StorageTrouble from error
        finally:
            self.writers -= 1

import asyncio
import sqlite3

import pytest

from bot.store.database import Database


async def test_a_write_that_gives_rows_does_not_block_the_commit(tmp_path):
    database = await Database.open(tmp_path / "cards.db")
    try:
        await database.write("INSERT INTO facts VALUES ('a', 1), ('b', 2) RETURNING name")
        assert (await database.fact("a"), await database.fact("b")) == (1, 2)
    finally:
        await database.close()


async def test_a_database_opens_a_second_time(tmp_path):
    for name in ("first", "second"):
        database = await Database.open(tmp_path / "cards.db")
        try:
            await database.set_facts(**{name: 1})
            assert await database.fact("first") == 1
        finally:
            await database.close()


@pytest.mark.parametrize(
    ("then", "error"),
    [
        (lambda db: db.execute("INSERT INTO facts VALUES ('a', 2)"), sqlite3.IntegrityError),
        (lambda db: asyncio.sleep(0), RuntimeError),
    ],
    ids=["a statement fails", "it waits for something else"],
)
async def test_a_transaction_in_one_trip_reads_its_own_rows_and_is_all_or_nothing(tmp_path, then, error):
    async def work(db):
        await db.executemany("INSERT INTO facts VALUES (?, ?)", [("a", 1)])
        read.extend(row["value"] for row in await db.execute_fetchall("SELECT * FROM facts WHERE name = 'a'"))
        await then(db)

    database, read = await Database.open(tmp_path / "cards.db"), []
    try:
        with pytest.raises(error):
            await database.run(work)
        await database.set_facts(b=2)
        assert (read, await database.fact("a"), await database.fact("b")) == ([1], None, 2)
    finally:
        await database.close()

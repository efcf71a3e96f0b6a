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

"""Keeping the boards true to the stored tables: at each change, or all over again."""

from aiosqlite import Connection

from bot.model.table import Table
from bot.store.club.ledger import Ledger
from bot.store.club.scorecards import scorecards
from bot.store.loading import SET_ASIDE
from engine.games import GAMES

DERIVED = ("members", "results", "standings", "tallies", "rivals")
REBUILD_OWED = "rebuild-boards"
"""A fact that a migration sets."""
MATCHES_AT_ONCE = 200


async def enter_change(db: Connection, before: Table, after: Table) -> None:
    """In the change's own transaction, once its rows are written. A closed table never changes again."""
    if before.play is None:
        await db.execute(
            "UPDATE tables SET season = (SELECT coalesce(max(number), 1) FROM seasons"
            " WHERE seasons.guild_id = tables.guild_id AND seasons.game = tables.game) WHERE id = ?",
            (after.id,),
        )
    round_ended = len(after.sheet) > len(before.sheet)
    if not (round_ended or (after.closed and after.sheet)):
        return
    (card,) = await scorecards(db.execute_fetchall, [after.id])
    ledger = Ledger(after.guild_id, after.setup.game)
    await ledger.read(db, card)
    if round_ended:
        ledger.enter_round(card, len(card.sheet))
    if after.closed:
        ((number,),) = await db.execute_fetchall(
            "INSERT INTO matches (table_id, guild_id, game) VALUES (?, ?, ?) RETURNING number",
            (after.id, after.guild_id, after.setup.game.name),
        )
        ledger.enter_match(card, number)
    await ledger.write(db)


async def enter_everything(db: Connection) -> None:
    for table in DERIVED:
        await db.execute(f"DELETE FROM {table}")
    for guild_id, game in await db.execute_fetchall("SELECT DISTINCT guild_id, game FROM tables"):
        ledger = Ledger(guild_id, GAMES[game])
        tables = list(
            await db.execute_fetchall(
                "SELECT table_id, number FROM matches WHERE guild_id = :guild AND game = :game UNION ALL"
                " SELECT id, NULL FROM tables WHERE guild_id = :guild AND game = :game AND (closed_at IS NULL"
                " OR status = :set_aside) ORDER BY number",
                {"guild": guild_id, "game": game, "set_aside": SET_ASIDE},
            )
        )
        for start in range(0, len(tables), MATCHES_AT_ONCE):
            numbers = {row["table_id"]: row["number"] for row in tables[start : start + MATCHES_AT_ONCE]}
            for card in await scorecards(db.execute_fetchall, list(numbers)):
                for round_number in range(1, len(card.sheet) + 1):
                    ledger.enter_round(card, round_number)
                if number := numbers[card.table_id]:
                    ledger.enter_match(card, number)
            await ledger.write_results(db)
        await ledger.write(db)
    await db.execute("DELETE FROM facts WHERE name = ?", (REBUILD_OWED,))

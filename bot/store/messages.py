"""What each channel shows of its table, so that start-up repairs only what is behind."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from bot.store.database import Database, Statement, StorageTrouble


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a public message stands."""

    channel_id: int
    message_id: int | None = None
    """None until it has been posted."""
    posts: int = 0
    """How many times it has been. That makes each post's nonce."""


@dataclass(frozen=True, slots=True)
class Mention:
    """The latest time that a player was told of their turn."""

    move: int | None
    """None if nobody has been told, or what they were told no longer holds."""
    message_id: int | None
    """None if they were told by DM, or once the mention has been deleted."""


@dataclass(frozen=True, slots=True)
class MessageState:
    table_id: str
    placement: Placement
    round_number: int
    """The round that the message is about. The final standings come after the last."""
    version: int | None
    """Of the table that the message shows. None while that is not known."""
    mention: Mention


class StoredMessages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, MessageState] = {}
        self._saving = asyncio.Lock()

    async def load(self, table_id: str) -> MessageState | None:
        """None once the table's end has been shown."""
        if table_id in self._unsaved:
            return self._unsaved[table_id]
        row = await self._database.row("SELECT * FROM messages WHERE table_id = ?", (table_id,))
        if row is None:
            return None
        placement = Placement(row["channel_id"], row["message_id"], row["posts"])
        mention = Mention(row["mentioned_move"], row["mention_id"])
        return MessageState(table_id, placement, row["round_number"], row["version"], mention)

    async def save(self, state: MessageState) -> None:
        self.note(state)
        await self._save_noted()

    def note(self, state: MessageState) -> None:
        """It goes in with the next save."""
        self._unsaved[state.table_id] = state

    async def try_to_save(self) -> None:
        with suppress(StorageTrouble):
            await self._save_noted()

    async def _save_noted(self) -> None:
        """Saves that queue for the database go in together, and one that fails goes in with the next."""
        async with self._saving:
            if written := list(self._unsaved.values()):
                await self._database.write_all(map(_update, written))
        for one in written:
            if self._unsaved.get(one.table_id) is one:
                del self._unsaved[one.table_id]

    async def finish(self, table_id: str) -> None:
        await self._database.write("DELETE FROM messages WHERE table_id = ?", (table_id,))
        self._unsaved.pop(table_id, None)

    async def behind(self) -> list[tuple[str, int]]:
        """Tables with a change not yet shown, or a turn that nobody has been told of, each with its server."""
        rows = await self._database.rows(
            "SELECT table_id, guild_id FROM messages JOIN tables ON id = table_id"
            " WHERE messages.version IS NOT tables.version OR closed_at IS NOT NULL"
            " OR (status = 'playing' AND mentioned_move IS NOT moves) ORDER BY since DESC"
        )
        return [(row["table_id"], row["guild_id"]) for row in rows]

    async def server_of(self, table_id: str) -> int:
        """For a table that cannot be loaded."""
        ((guild_id,),) = await self._database.rows("SELECT guild_id FROM tables WHERE id = ?", (table_id,))
        return int(guild_id)

    async def table_shown_by(self, message_id: int) -> str | None:
        row = await self._database.row("SELECT table_id FROM messages WHERE message_id = ?", (message_id,))
        return row[0] if row else None


def _update(state: MessageState) -> Statement:
    placement, mention = state.placement, state.mention
    return (
        "UPDATE messages SET channel_id = ?, message_id = ?, posts = ?, round_number = ?, version = ?,"
        " mentioned_move = ?, mention_id = ? WHERE table_id = ?",
        (
            *(placement.channel_id, placement.message_id, placement.posts),
            *(state.round_number, state.version, mention.move, mention.message_id, state.table_id),
        ),
    )

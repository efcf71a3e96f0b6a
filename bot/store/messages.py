"""What each channel shows of its table, so that start-up repairs only what is behind."""

import asyncio
from dataclasses import asdict, dataclass, fields

from bot.store.database import Database


@dataclass(slots=True)
class MessageState:
    table_id: str
    channel_id: int
    message_id: int | None
    page: int
    """The round that the message is about. The final standings come after the last."""
    posts: int
    """How many messages the table has had. It makes each post's nonce."""
    version: int
    reminded_move: int
    reminder_id: int | None


_UPDATE = (
    f"UPDATE showings SET {', '.join(f'{field.name} = :{field.name}' for field in fields(MessageState)[1:])}"
    " WHERE table_id = :table_id"
)


class StoredMessages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, MessageState] = {}
        self._saving = asyncio.Lock()

    async def load(self, table_id: str) -> MessageState | None:
        """None once the table's end has been shown."""
        if table_id in self._unsaved:
            return self._unsaved[table_id]
        row = await self._database.row("SELECT * FROM showings WHERE table_id = ?", (table_id,))
        return MessageState(**row) if row else None

    async def save(self, showing: MessageState) -> None:
        """Saves that queue for the database go in together, and one that fails goes in with the next."""
        self._unsaved[showing.table_id] = showing
        async with self._saving:
            written = [asdict(one) for one in self._unsaved.values()]
            if written:
                await self._database.write_all((_UPDATE, columns) for columns in written)
        for columns in written:
            latest = self._unsaved.get(columns["table_id"])
            if latest and asdict(latest) == columns:
                del self._unsaved[latest.table_id]

    async def finish(self, table_id: str) -> None:
        await self._database.write("DELETE FROM showings WHERE table_id = ?", (table_id,))
        self._unsaved.pop(table_id, None)

    async def behind(self) -> list[str]:
        """Tables with a change not yet shown, or a turn that nobody has been told of."""
        rows = await self._database.rows(
            "SELECT table_id FROM showings JOIN tables ON id = table_id"
            " WHERE showings.version < tables.version OR closed_at IS NOT NULL"
            " OR (status = 'playing' AND reminded_move < moves) ORDER BY since DESC"
        )
        return [row[0] for row in rows]

    async def table_shown_by(self, message_id: int) -> str | None:
        row = await self._database.row("SELECT table_id FROM showings WHERE message_id = ?", (message_id,))
        return row[0] if row else None

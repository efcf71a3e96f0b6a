"""A table's public message. Each round has its own, which stays in the channel as that round's result."""

from dataclasses import replace

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Policy, Wanted
from bot.delivery.transport.faults import Fault
from bot.model.events import LanguageChanged
from bot.model.table import Table
from bot.screens.parts import Screen
from bot.screens.table import moved, public_screen
from bot.store import Store
from bot.store.loading import DamagedTable
from bot.store.placements import MessageKey, Placement, StoredPlacements
from bot.tables import play
from bot.tables.room import Room, TableSetAside
from bot.tables.scenes import scene_after, scene_of


def table_key(table_id: str) -> MessageKey:
    return MessageKey(TableMessage.name, table_id)


class TableMessage(MessageKind):
    """`Updates` marks it after each change of the table, so that the next player's panel goes first."""

    name = "table"

    def __init__(self, keeper: Keeper, store: Store, room: Room, languages: Languages) -> None:
        self._store = store
        self._room = room
        self._languages = languages
        store.events.on(TableSetAside, lambda event: keeper.mark(table_key(event.table_id)))
        keeper.mark_server_on(self, LanguageChanged, when=lambda event: event.at_open_tables)

    async def behind(self, stored: StoredPlacements) -> list[MessageKey]:
        return await stored.tables_behind()

    async def wanted(self, placement: Placement) -> Wanted:
        try:
            return await self._of(await self._room.get(placement.subject), placement)
        except DamagedTable:
            await self._room.set_aside(placement.subject)
            words = await self._languages.words(placement.guild_id)
            return Wanted(Screen.of(words("refused-damaged")), "stays", may_post=False, last=True)

    async def refused(self, subject: str, channel_id: int, fault: Fault) -> None:
        await lose_access(self._room, subject, channel_id, fault)

    async def _of(self, table: Table, placement: Placement) -> Wanted:
        words, number = await self._languages.words(table), int(placement.edition or 1)
        # The bot may be able to edit where it cannot post, and can then say why the table has paused.
        blocked, at_rest = table.status == "blocked", _is_at_rest(table)
        policy: Policy = "follows" if table.play and not at_rest else "stays"
        if table.awaits_thread and not table.closed:
            return Wanted(withdraw=True)
        if not blocked and placement.channel_id != table.channel_id:
            if table.parent_id:  # the message that the thread was opened under is the signpost now
                spare = placement.message_id != table.channel_id
                return Wanted(policy="stays", withdraw=spare, channel_id=table.channel_id)
            signpost = moved(words, scene_of(table), table.channel_id)
            return Wanted(signpost, "stays", may_post=False, channel_id=table.channel_id)
        # A late post would bury the channel's next table, so the final standings then take the present message.
        succeeded = table.closed and await self._store.tables.is_succeeded(table)
        # Otherwise a later state overtakes an earlier one that has not been shown, but never a round's result.
        if not (blocked or succeeded) and number < (
            len(table.sheet) + 1 if table.closed else table.round_number
        ):
            finished = await self._store.tables.finished_round(table, number)
            assert finished is not None
            result = public_screen(words, scene_after(table, finished))
            return Wanted(result, policy, edition=str(number + 1), last=table.closed)
        if blocked or succeeded or table.status == "expired" or (table.closed and not table.play):
            may_post = False
        else:
            may_post = not at_rest or placement.message_id is None
        scene = replace(self._room.scene(table), result=await self._store.standings.result_of(table))
        screen = public_screen(words, scene)
        return Wanted(screen, policy, may_post, version=table.version, last=table.closed)


async def lose_access(room: Room, table_id: str, channel_id: int, fault: Fault) -> None:
    """Stop or pause a table whose channel has refused a message, unless it has moved to another meanwhile."""
    if fault in (Fault.CHANNEL_GONE, Fault.FORBIDDEN, Fault.ARCHIVED):
        change = play.lose_channel if fault is Fault.CHANNEL_GONE else play.block
        await room.change_if_open(table_id, lambda now: change(now) if now.channel_id == channel_id else now)


def _is_at_rest(table: Table) -> bool:
    """A table at which nobody is playing stays where it is in the channel, to its very end."""
    deserted = table.status == "stopped" and not any(player.playing for player in table.seats)
    return table.paused or table.status == "expired" or deserted

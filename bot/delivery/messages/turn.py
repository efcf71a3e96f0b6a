"""Telling a person, once, that it is their move. The mention is deleted when the move has been made."""

from dataclasses import replace

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.messages.table import TableMessage, lose_access
from bot.delivery.panels.panel import PanelLost
from bot.delivery.panels.registry import Panels
from bot.delivery.transport.channels import Mentions
from bot.delivery.transport.faults import Fault
from bot.model.kind import TOURNAMENT
from bot.model.player import Player
from bot.model.table import Table
from bot.runtime.clock import TIMER_SLACK
from bot.screens.table import reminder
from bot.screens.tournament.calls import table_call
from bot.store import Store
from bot.store.loading import DamagedTable
from bot.store.placements import MessageKey, Placement, StoredPlacements
from bot.tables.room import Room

REMIND_AFTER = 20
"""Seconds for which someone whose panel is open is left to notice their turn by themselves."""
CALL = "call"


def turn_key(table_id: str) -> MessageKey:
    return MessageKey(TurnMention.name, table_id)


class TurnMention(MessageKind):
    """Its edition is `<move>:<pace>`, since the text names the deadline, or `<move>:call` for a tournament's call."""

    name = "turn"

    def __init__(
        self, keeper: Keeper, store: Store, room: Room, languages: Languages, panels: Panels
    ) -> None:
        self._store = store
        self._room = room
        self._languages = languages
        self._panels = panels
        store.events.on(PanelLost, lambda event: keeper.mark(turn_key(event.table_id)))
        keeper.mark_below(self, TableMessage)

    async def behind(self, stored: StoredPlacements) -> list[MessageKey]:
        return await stored.turns_behind()

    async def refused(self, subject: str, channel_id: int, fault: Fault) -> None:
        await lose_access(self._room, subject, channel_id, fault)

    async def wanted(self, placement: Placement) -> Wanted:
        try:
            table = await self._room.get(placement.subject)
        except DamagedTable:
            return Wanted(withdraw=True, last=True)
        told = placement.edition if placement.channel_id == table.channel_id else None
        turn = f"{table.moves}:{table.setup.pace}"
        holds = told in (turn, f"{table.moves}:{CALL}")
        stays = (holds and table.to_act) or (placement.edition or "").endswith(CALL)
        if table.kind is TOURNAMENT and table.status == "playing" and told is None:
            wanted = await self._call_everyone(table)
        else:
            wanted = Wanted() if holds else await self._tell(table, turn)
        return replace(wanted, withdraw=not stays, last=table.closed)

    async def _tell(self, table: Table, turn: str) -> Wanted:
        player, clock = table.to_act, self._room.clock
        # A tournament's call stands for those who have yet to come.
        if player is None or player.user_id is None or (table.kind is TOURNAMENT and player.invited):
            return Wanted()
        scheduled = await self._room.timing.next_at(table)
        preferences = await self._store.choices.preferences(player.user_id)
        if scheduled is None or scheduled.kind != "clock" or preferences.nudge == "never":
            return Wanted()
        at_once = preferences.nudge == "at_once" or table.setup.pace == "slow"
        watching = self._panels.is_open(table.id, player.user_id) and (
            not at_once or _moved_last(table, player)
        )
        if watching and (wait := REMIND_AFTER - clock.waited(table)) > TIMER_SLACK:
            return Wanted(again_in=wait if clock.runs_for(table.guild_id) else REMIND_AFTER)
        dm = None
        # A new direct message would delete the panel that they may be reading.
        if preferences.dms and not (watching and self._panels.of(table.id, player.user_id).in_dm):
            nonce = f"{table.id}r{table.moves}{table.setup.pace[0]}"
            dm = await self._panels.of(table.id, player.user_id).send_dm(table, nonce)
        told = Wanted(channel_id=table.channel_id, edition=turn)
        if dm == "sent":
            return told
        words = await self._languages.words(table, player.user_id)
        screen = reminder(words, self._room.scene(table), player.user_id, dms_closed=dm == "closed")
        return replace(told, screen=screen, mentions=Mentions((player.user_id,)))

    async def _call_everyone(self, table: Table) -> Wanted:
        """The call to a tournament's table is never deleted, and no preference stops it: signing up asked for it."""
        people = [player.user_id for player in table.people if player.user_id and player.presence != "left"]
        return Wanted(
            table_call(await self._languages.words(table), self._room.scene(table), people),
            mentions=Mentions(tuple(people)),
            channel_id=table.channel_id,
            edition=f"{table.moves}:{CALL}",
        )


def _moved_last(table: Table, player: Player) -> bool:
    """Someone whose own move led straight to this one is still looking at their panel."""
    latest_first = reversed(table.play.made) if table.play else ()
    return (
        next((made.seat for made in latest_first if made.maker in ("person", "clock")), None) == player.seat
    )

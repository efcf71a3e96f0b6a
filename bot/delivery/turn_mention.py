"""Telling a person, once, that it is their move."""

from collections.abc import Callable

from bot.delivery.panel import Panel
from bot.delivery.post import Post
from bot.model.player import Player
from bot.model.table import Table
from bot.screens.table import reminder
from bot.store.messages import MessageState

REMIND_AFTER = 20


class TurnMention:
    def __init__(self, post: Post, panel_of: Callable[[int], Panel], look_again: Callable[[], None]) -> None:
        self._post = post
        self._panel_of = panel_of
        self._look_again = look_again

    @property
    def waiting(self) -> bool:
        return self._post.tasks.is_set(self)

    async def withdraw(self, table: Table, showing: MessageState) -> None:
        """Delete a mention whose move has been made."""
        if showing.reminder_id and (showing.reminded_move != table.moves or table.to_act is None):
            await self._post.channels.delete(showing.channel_id, showing.reminder_id)
            self._post.scroll.deleted(showing.channel_id, showing.reminder_id)
            showing.reminder_id = None
            await self._post.store.messages.save(showing)

    async def send_when_due(self, table: Table, showing: MessageState) -> None:
        post, player = self._post, table.to_act
        post.tasks.cancel(self)
        if player is None or player.user_id is None or showing.reminded_move == table.moves:
            return
        scheduled = await post.room.timing.next_at(table)
        preferences = await post.store.choices.preferences(player.user_id)
        if scheduled is None or scheduled.kind != "clock" or preferences.nudge == "never":
            return
        panel = self._panel_of(player.user_id)
        at_once = preferences.nudge == "at_once" or table.setup.pace == "slow"
        watching = panel.reachable and (not at_once or _moved_last(table, player))
        if watching and (wait := REMIND_AFTER - post.room.clock.waited(table)) > 0.01:
            post.tasks.later(
                self, wait if post.room.clock.runs_for(table.guild_id) else REMIND_AFTER, self._look_again
            )
            return
        nonce = f"{table.id}r{table.moves}{table.setup.pace[0]}"
        if not (preferences.dms and await panel.send_dm(table, nonce)):
            words = await post.words(table.guild_id, player.user_id)
            screen = reminder(words, post.room.scene(table), player.user_id, dms_closed=preferences.dms)
            showing.reminder_id = await post.channels.mention(table.channel_id, player.user_id, screen, nonce)
        showing.reminded_move = table.moves
        await post.store.messages.save(showing)


def _moved_last(table: Table, player: Player) -> bool:
    """Someone whose own move led straight to this one is still looking at their panel."""
    made = reversed(table.play.made) if table.play else ()
    return next((one.seat for one in made if one.maker in ("person", "clock")), None) == player.seat

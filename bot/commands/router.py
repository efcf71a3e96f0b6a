"""From an interaction to its handler, and from any failure to a private answer."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from time import perf_counter
from typing import Any

import discord
from cachetools import LRUCache
from pydantic import ValidationError

from bot.commands.call import Answered, Call
from bot.commands.registry import CLICKS, Suggest
from bot.delivery.transport.drawing import Drawing
from bot.delivery.transport.faults import REQUEST_ERRORS, Fault, describe, fault_of
from bot.delivery.transport.reply import Reply
from bot.model.limits import CLICKS_A_SECOND
from bot.model.refusal import Refusal
from bot.runtime.tasks import Tasks
from bot.screens.custom_id import CustomId, GameAction, TableAction
from bot.screens.writing import refusal_text

log = logging.getLogger(__name__)

PEOPLE_COUNTED = 5000
LARGEST_NUMBER = 2**63 - 1
"""SQLite takes no larger."""


class Router:
    def __init__(self, new_call: Callable[[Reply], Call], drawing: Drawing) -> None:
        self._new_call = new_call
        self._drawing = drawing
        self._recent: LRUCache[int, list[float]] = LRUCache(PEOPLE_COUNTED)
        self._serving = Tasks()

    def serve(self, interaction: discord.Interaction[Any], handle: Callable[[Call], Awaitable[None]]) -> None:
        self._serving.start(self._serve(Reply(interaction, self._drawing), handle))

    async def suggestions(
        self, interaction: discord.Interaction[Any], suggest: Suggest, typed: str
    ) -> Mapping[str, str]:
        call = self._new_call(Reply(interaction, self._drawing))
        call.reply.close()  # Discord takes no deferral for autocomplete
        try:
            await call.choose_words(interaction.guild_id)
            return await suggest(call, typed)
        except Refusal:
            return {}

    async def close(self) -> None:
        await self._serving.close(patience=1)

    async def _serve(self, reply: Reply, handle: Callable[[Call], Awaitable[None]]) -> None:
        call = self._new_call(reply)
        try:
            await self._answer(call, handle)
        except REQUEST_ERRORS as error:
            level = logging.ERROR if fault_of(error) is Fault.REJECTED else logging.WARNING
            log.log(level, "An answer was lost: %s", describe(error))
        finally:
            call.reply.close()

    async def click(self, call: Call) -> None:
        data: Any = call.interaction.data
        asked = CustomId.read(call.reply.custom_id or "")
        if asked is None or asked.name not in CLICKS:
            raise Refusal("unknown-button")
        target = CLICKS[asked.name]
        try:
            details = target.details.validate_python((*asked.details, *data.get("values", ())))
        except ValidationError:
            raise Refusal("unknown-button") from None
        if any(isinstance(detail, int) and abs(detail) > LARGEST_NUMBER for detail in details):
            raise Refusal("unknown-button")
        if isinstance(target.action, GameAction):
            return await call.handle(details[0], lambda call: target.handler(call, *details))
        if not isinstance(target.action, TableAction):
            return await target.handler(call, *details)
        table = await call.room.get(asked.table_id)
        # A DM belongs to no server, so there only a place at the table will do.
        near = table.player(call.user_id) if call.reply.in_dm else table.guild_id == call.guild_id
        if not (near and table.is_visible_to(call.user_id)):
            raise Refusal("unknown-button")
        await call.choose_words(table)
        if target.action.needs:
            table.kind.require(target.action.needs)
        await call.updates.answer_click(call.reply, table, lambda: target.handler(call, table, *details))
        if table.to_act and table.to_act.user_id == call.user_id:
            await self._forgive_if_moved(call, table.id, table.moves)
        return None

    async def _answer(self, call: Call, handle: Callable[[Call], Awaitable[None]]) -> None:
        try:
            await call.choose_words(call.interaction.guild_id)
            self._count(call.user_id)
            await call.note_name()
            await handle(call)
            if call.afterwards:
                await call.afterwards(call)
        except Answered:
            pass
        except Refusal as refusal:
            if not call.reply.answered:
                await call.reply.say(refusal_text(call.words, refusal))
        except REQUEST_ERRORS:
            raise
        except Exception:
            log.exception("A command failed")
            if not call.reply.answered:
                await call.reply.say(call.words("refused-fault"))

    def _count(self, user_id: int) -> None:
        now = perf_counter()
        recent = self._recent[user_id] = [at for at in self._recent.get(user_id, ()) if at > now - 1]
        if len(recent) >= CLICKS_A_SECOND:
            raise Refusal("too-fast", most=CLICKS_A_SECOND)
        recent.append(now)

    async def _forgive_if_moved(self, call: Call, table_id: str, moves: int) -> None:
        """Moves are bounded by the game itself, so they do not count towards the limit on clicks."""
        if (await call.room.get(table_id)).moves > moves and (recent := self._recent.get(call.user_id)):
            recent.pop()

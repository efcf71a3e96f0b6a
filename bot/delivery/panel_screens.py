"""What a person's hand panel is to show."""

from bot.delivery.languages import Languages
from bot.model.table import Table
from bot.screens.panel import Aside, panel, seatless_panel
from bot.screens.parts import GREY, Screen
from bot.store.choices import Choices
from bot.tables.room import Room


class PanelScreens:
    def __init__(self, room: Room, choices: Choices, languages: Languages) -> None:
        self._room = room
        self._choices = choices
        self._languages = languages

    async def of(self, table: Table, user_id: int, aside: Aside | None) -> Screen:
        words = await self._languages.at_table(table, user_id)
        seat = table.seat_of(user_id)
        if seat is None and table.tournament_id and not table.closed:
            return Screen.of(words("tournament-seat-gone"), accent=GREY)
        if seat is None and not table.closed:
            player = table.player(user_id)
            return seatless_panel(words, waiting=player is not None and player.presence == "waiting")
        return panel(words, self._room.scene(table, seat), await self._choices.preferences(user_id), aside)

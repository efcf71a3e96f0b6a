"""Hand panels, with what that of a daily deal says before the first choice and after the last."""

from bot.delivery.languages import Languages
from bot.delivery.panel_screens import PanelScreens
from bot.model.table import Table
from bot.screens.daily.panel import with_result, with_terms
from bot.screens.panel import Aside
from bot.screens.parts import Screen
from bot.store import Store
from bot.tables.room import Room


class DailyPanelScreens(PanelScreens):
    def __init__(self, room: Room, store: Store, languages: Languages) -> None:
        super().__init__(room, store.choices, languages)
        self._deals = store.daily.deals

    async def of(self, table: Table, user_id: int, aside: Aside | None) -> Screen:
        screen, seat = await super().of(table, user_id, aside), table.seat_of(user_id)
        if table.purpose != "daily" or table.play is None or seat is None:
            return screen
        untouched = not table.closed and all(made.maker != "person" for made in table.play.made)
        deal = await self._deals.tried_at(table.id) if untouched or table.sheet else None
        if deal is None:
            return screen
        words = await self._languages.at_table(table, user_id)
        if untouched:
            return with_terms(words, screen, deal.day)
        return with_result(words, screen, table.id, table.setup.game, table.sheet[0][seat], deal.par)

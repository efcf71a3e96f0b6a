"""A call for company, posted once. It is never deleted, so that whoever was notified can see why."""

from abc import abstractmethod

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.transport.channels import Mentions
from bot.model.calls import Called
from bot.screens.calls.messages import lobby_call
from bot.screens.parts import Screen
from bot.store import Store
from bot.store.calls import CallMade
from bot.store.placements import Placement
from bot.tables.room import Room
from bot.tables.scenes import scene_of


class CallMessage(MessageKind):
    """Its subject is `<table or tournament>:<token>`."""

    def __init__(self, keeper: Keeper, store: Store) -> None:
        self._store = store
        store.events.on(
            CallMade, lambda event: keeper.mark(event.key), when=lambda event: event.key.kind == self.name
        )

    @abstractmethod
    async def screen(self, about_id: str, called: Called) -> Screen | None:
        """None if there is no longer anything to call people to."""

    async def wanted(self, placement: Placement) -> Wanted:
        called = None if placement.message_id else await self._store.calls.called(placement.subject)
        if called is None:
            return Wanted(last=True)
        mentions = Mentions(role_id=called.ids[0]) if called.reason == "role" else Mentions(called.ids)
        screen = await self.screen(placement.subject.partition(":")[0], called)
        return Wanted(screen, mentions=mentions, last=True)


class LobbyCall(CallMessage):
    name = "call"

    def __init__(self, keeper: Keeper, store: Store, room: Room, languages: Languages) -> None:
        super().__init__(keeper, store)
        self._room = room
        self._languages = languages

    async def screen(self, about_id: str, called: Called) -> Screen | None:
        for table in await self._room.load_undamaged([about_id]):
            if table.status == "lobby":
                return lobby_call(await self._languages.words(table), scene_of(table), called)
        return None

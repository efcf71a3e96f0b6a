"""A challenge's invitation and its outcome, each posted once."""

from abc import abstractmethod

from bot.delivery.languages import Languages
from bot.delivery.messages.keeper import Keeper
from bot.delivery.messages.kind import MessageKind, Wanted
from bot.delivery.transport.channels import Mentions
from bot.locales import Words
from bot.model.challenge import CHALLENGER, SIDES, Challenge
from bot.screens.challenge.messages import invitation, outcome
from bot.store import Store
from bot.store.daily.challenges import INVITATION, RESULT, ChallengeChanged
from bot.store.placements import MessageKey, Placement


class _ChallengeMessage(MessageKind):
    def __init__(self, keeper: Keeper, store: Store, languages: Languages) -> None:
        self._store = store
        self._languages = languages
        store.events.on(
            ChallengeChanged, lambda event: keeper.mark(MessageKey(self.name, event.challenge_id))
        )

    @abstractmethod
    async def _message(self, words: Words, challenge: Challenge) -> Wanted: ...

    async def wanted(self, placement: Placement) -> Wanted:
        challenge = await self._store.daily.challenges.get(placement.subject)
        if challenge is None or placement.message_id:
            return Wanted(last=True)
        return await self._message(await self._languages.words(challenge.guild_id), challenge)


class ChallengeInvitation(_ChallengeMessage):
    name = INVITATION

    async def _message(self, words: Words, challenge: Challenge) -> Wanted:
        if challenge.ending:
            return Wanted(last=True)
        called = await self._store.calls.called(challenge.id)
        screen = invitation(words, challenge.players[CHALLENGER], challenge.seen_by(CHALLENGER))
        return Wanted(screen, mentions=Mentions(called.ids if called else ()), last=True)


class ChallengeOutcome(_ChallengeMessage):
    """It mentions whoever was not there to see the end, unless they have stopped invitations."""

    name = RESULT

    async def _message(self, words: Words, challenge: Challenge) -> Wanted:
        absent = (challenge.players[side].user_id or 0 for side in SIDES if side != challenge.last_to_finish)
        told = [
            user_id
            for user_id in absent
            if user_id > 0 and "invite" in await self._store.calls.wishes(challenge.guild_id, user_id)
        ]
        screen = outcome(words, challenge.players[CHALLENGER], challenge.seen_by(CHALLENGER), told)
        return Wanted(screen, mentions=Mentions(tuple(told)), last=True)

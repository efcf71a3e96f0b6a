"""A challenge's two public messages. Neither is ever edited, and neither has a card or a deal's score."""

from collections.abc import Sequence

from bot.locales import Words
from bot.model.challenge import DEALS, LASTS, ChallengeSeen
from bot.model.limits import DAY
from bot.model.player import Player
from bot.screens.calls.actions import WISH
from bot.screens.challenge import actions
from bot.screens.parts import Button, Screen, row
from bot.screens.writing import mentions_of, name_of


def invitation(words: Words, challenger: Player, seen: ChallengeSeen) -> Screen:
    """`seen` is the challenger's view."""
    game, name = words(f"game-{seen.game.name}"), name_of(words, challenger)
    return Screen.of(
        f"<@{seen.other.user_id}>",
        words("challenge-invitation", name=name, game=game, deals=DEALS, days=LASTS // DAY),
        (
            Button(words("button-play"), actions.PLAY(seen.id), "success"),
            Button(words("button-decline"), actions.DECLINE(seen.id)),
            _stop_button(words),
        ),
    )


def outcome(words: Words, challenger: Player, seen: ChallengeSeen, told: Sequence[int]) -> Screen:
    """`seen` is the challenger's view, and `told` are the people to mention."""
    won, _, lost = seen.tally
    first, second = (challenger, seen.other) if won >= lost else (seen.other, challenger)
    return Screen.of(
        mentions_of(told),
        words(
            "challenge-drawn" if won == lost else "challenge-won",
            game=words(f"game-{seen.game.name}"),
            first=name_of(words, first),
            second=name_of(words, second),
            tally=f"{max(won, lost)}–{min(won, lost)}",
        ),
        row(
            Button(words("button-daily-results"), actions.RESULTS(seen.id), "primary"),
            _stop_button(words) if told else None,
        ),
    )


def _stop_button(words: Words) -> Button:
    return Button(words("button-stop-calls"), WISH("invite", False))

"""Why something was not done."""

from bot.model.player import Player


class Refusal(Exception):
    """Nothing changed. The text `refused-<code>` says why, with these details."""

    def __init__(self, code: str, **details: str | int | Player) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

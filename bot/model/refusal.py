"""Why something was not done."""


class Refusal(Exception):
    """Nothing changed. The text `refused-<code>` says why, with these details."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

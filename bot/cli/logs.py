"""The log, which holds no hand and no token at any level."""

import logging
import re
import traceback

INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+")


class Discreet(logging.Formatter):
    """Tells where an exception came from, but never its text, which can quote a hand or a request."""

    def __init__(self, token: str | None) -> None:
        super().__init__()
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            # After its first line, asyncio's message repeats the exception's text.
            text = f"{text.partition(chr(10))[0]} ({type(error).__name__})"
            # A lost connection, which discord.py mends by itself, is no fault in the code.
            if record.name != "discord.shard":
                text += "\n" + _origin(error)
        if self._token:
            text = text.replace(self._token, "[token]")
        text = INTERACTION_TOKEN.sub(r"\1[token]", text)
        return f"{self.formatTime(record)} {record.levelname} {record.name}: {text}"


def start_logging(level: str, token: str | None = None) -> None:
    import discord

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    # Below INFO, libraries log whole requests and statements.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    logging.getLogger("bot").setLevel(level)


def _origin(error: BaseException) -> str:
    lines = traceback.format_tb(error.__traceback__)
    if cause := error.__cause__:
        lines += [f"  Caused by {type(cause).__name__}:\n", *traceback.format_tb(cause.__traceback__)]
    return "".join(lines).rstrip()

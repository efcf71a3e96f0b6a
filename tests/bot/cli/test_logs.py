import logging

from bot.cli.logs import Discreet

HAND = "7C 9H"


def logged(message, *details, name="bot", error=None):
    failure = error and (type(error), error, error.__traceback__)
    return Discreet("s3cret").format(logging.LogRecord(name, logging.ERROR, "", 0, message, details, failure))


def a_failure():
    try:
        raise ValueError(HAND) from KeyError(HAND)
    except ValueError as error:
        return error


def test_an_exception_shows_its_kind_and_place_but_not_its_text():
    text = logged(f"A task failed\nexception=ValueError({HAND})", error=a_failure())
    assert all(part in text for part in ("A task failed (ValueError)", "in a_failure", "Caused by KeyError"))
    assert HAND not in text


def test_a_lost_connection_is_one_line():
    assert logged("Retrying", name="discord.shard", error=a_failure()).endswith(": Retrying (ValueError)")


def test_tokens_are_struck_out():
    text = logged("%s got 429 from %s", "s3cret", "/api/v10/webhooks/12/aW50ZXJh-x_y/messages/@original")
    assert text.endswith("[token] got 429 from /api/v10/webhooks/12/[token]/messages/@original")

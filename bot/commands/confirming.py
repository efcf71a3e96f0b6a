"""Asking "are you sure?" by a dry run."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.commands.call import Call
from bot.screens.question import Question

Value = TypeVar("Value")


async def once_confirmed(
    call: Call,
    save: Callable[[Callable[[Value], Value]], Awaitable[Value]],
    change: Callable[[Value], Value],
    ask: Callable[[Value, Value], Question | None],
) -> Value | None:
    """Save the change and return the new value, or else answer with a question and return None.

    `ask` words the question from the value before and after the change. The change is saved only if the caller
    has just confirmed that very question, or there is none. So one handler serves both clicks, and asks again
    whenever the outcome has changed between them.
    """
    question = None

    def dry_run(before: Value) -> Value:
        nonlocal question
        after = change(before)
        asked = ask(before, after)
        question = None if asked is None or asked.is_confirmed_by(call.reply.custom_id) else asked
        return before if question else after

    value = await save(dry_run)
    if question is None:
        return value
    await call.reply.update(question.screen)
    return None

"""The decorators that make a function a subcommand or a button's handler."""

import inspect
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from types import GenericAlias
from typing import Any, TypeAlias, TypeVar

from pydantic import TypeAdapter

from engine.game import AnyGame

Handler: TypeAlias = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)
Offered: TypeAlias = Callable[[AnyGame], Mapping[str, Mapping[str, str]]]


@dataclass(frozen=True, slots=True)
class Subcommand:
    handler: Handler
    choices: Offered
    without: Callable[[AnyGame], Collection[str]]


@dataclass(frozen=True, slots=True)
class Click:
    handler: Handler
    at_table: bool
    details: TypeAdapter[Sequence[Any]]


SUBCOMMANDS: dict[str, Subcommand] = {}
CLICKS: dict[str, Click] = {}


def subcommand(
    name: str,
    choices: Offered = lambda game: {},
    without: Callable[[AnyGame], Collection[str]] = lambda game: (),
) -> Callable[[H], H]:
    """`handler(call, game, option=None, ...)` serves `/<game> <name>` for every game.

    Its texts are `command-<name>` and `option-<name>-<option>`. `choices` maps an option to its values, each
    with the key of its text. `without` names the options that a game lacks.
    """

    def register(handler: H) -> H:
        SUBCOMMANDS[name] = Subcommand(handler, choices, without)
        return handler

    return register


def click(name: str) -> Callable[[H], H]:
    """`handler(call, [table,] detail, ...)` serves the buttons and selects whose action has this name.

    A second parameter called `table` gets the action's table, once the clicker is known to be allowed near it.
    The details, and then a select's value, are checked against the annotations of the remaining parameters.
    """

    def register(handler: H) -> H:
        _, *parameters = inspect.signature(handler).parameters.values()
        at_table = bool(parameters) and parameters[0].name == "table"
        details: Any = GenericAlias(tuple, tuple(parameter.annotation for parameter in parameters[at_table:]))
        CLICKS[name] = Click(handler, at_table, TypeAdapter(details))
        return handler

    return register

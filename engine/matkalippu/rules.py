"""Matkalippu's house rules."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from engine.rules import OptionValue, Rules

__all__ = ["MatkalippuRules"]


class MatkalippuRules(Rules):
    must_trump: bool = False
    overtricks: Literal["contract", "table"] = "contract"

    choices: ClassVar[Mapping[str, tuple[OptionValue, ...]]] = {
        "must_trump": (False, True),
        "overtricks": ("contract", "table"),
    }

    @property
    def scale(self) -> str:
        return "chips"

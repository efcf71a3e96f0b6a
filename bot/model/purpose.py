"""What a private table is for. It has one person, a hand panel and one round, and nothing in the channel."""

from typing import Literal, TypeAlias

Purpose: TypeAlias = Literal["daily", "lesson", "retry"]

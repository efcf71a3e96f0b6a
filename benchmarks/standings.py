"""`leaderboard`, `stats` and `history` on a server of 100,000 matches, against one of 10,000.

What is timed is the part that could grow: the queries and the building of the screen. The picture and the
request to Discord cost the same at any size, and would only flatter the ratio.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from bot.locales import Words
from bot.model.leaderboard import ORDERS, Board, Order
from bot.model.player import Player
from bot.screens.club.history import history
from bot.screens.club.leaderboard import leaderboard
from bot.screens.club.stats import stats
from bot.screens.parts import Screen
from bot.store import Store
from bot.store.database import Database
from tests.bot.past import add_matches

SIZES = (10_000, 100_000)
MATCHES_A_MEMBER = 50
"""The larger server also has ten times the members."""
LAPS = 200
GOAL = 3
GUILD, GAME, WORDS = 1, "ristiseiska", Words("en")
REGULAR = Player(name="Member 1", user_id=1)
"""Plays in every tenth match."""

Command = Callable[[Store, Player], Awaitable[Screen]]


def matches(count: int) -> Iterator[tuple[list[tuple[int | None, str]], list[tuple[int, ...]]]]:
    """Two people and a computer, for three rounds."""
    rng = Random(count)
    for number in range(count):
        people = rng.sample(range(2, count // MATCHES_A_MEMBER + 1), 2)
        if number % 10 == 0:
            people[0] = 1
        sheet = [tuple(rng.sample([0, rng.randint(1, 9), rng.randint(1, 9)], 3)) for _ in range(3)]
        yield [*((user_id, f"Member {user_id}") for user_id in people), (None, "Otso")], sheet


def board_by(order: Order) -> Command:
    async def command(store: Store, reader: Player) -> Screen:
        board = Board(GUILD, GAME)
        await store.standings.plays_alone(board, reader.user_id or 0)
        return leaderboard(WORDS, await store.standings.leaderboard(board, order, reader))

    return command


async def regulars_stats(store: Store, reader: Player) -> Screen:
    return stats(
        WORDS, await store.standings.stats(GUILD, GAME, REGULAR, reader.user_id or 0), text_only=False
    )


async def oldest_history(store: Store, reader: Player) -> Screen:
    return history(WORDS, GAME, await store.history.page(GUILD, GAME, REGULAR.user_id, 100), REGULAR)


COMMANDS: dict[str, Command] = {
    **{f"leaderboard by {order}": board_by(order) for order in ORDERS},
    "stats": regulars_stats,
    "history": oldest_history,
}


async def server(held: AsyncExitStack, size: int) -> Store:
    path = Path(held.enter_context(TemporaryDirectory())) / "cards.db"
    store = Store(await Database.open(path))
    held.push_async_callback(store.database.close)
    add_matches(path, GUILD, matches(size))
    start = process_time()
    await store.standings.rebuild()
    print(
        f"{size:,} matches, {size // MATCHES_A_MEMBER:,} members: rebuilt in {process_time() - start:.0f} s of CPU"
    )
    return store


async def measure() -> dict[str, float]:
    rng, ratios = Random(0), {}
    async with AsyncExitStack() as held:
        stores = {size: await server(held, size) for size in SIZES}
        print(f"Median of {LAPS}, in ms of CPU{SIZES[0]:>7,}{SIZES[1]:>9,}  ratio")
        for name, command in COMMANDS.items():
            times: dict[int, list[float]] = {size: [] for size in SIZES}
            # Turn and turn about, so that a busy machine slows both alike.
            for _ in range(LAPS):
                for size, store in stores.items():
                    reader = Player(name="Reader", user_id=rng.randint(1, size // MATCHES_A_MEMBER))
                    start = process_time()
                    await command(store, reader)
                    times[size].append(1000 * (process_time() - start))
            small, large = (median(times[size]) for size in SIZES)
            ratios[name] = large / small
            print(f"{name:<26}{small:>8.2f}{large:>9.2f}{ratios[name]:>7.2f}")
    return ratios


def main() -> None:
    if slow := [name for name, ratio in asyncio.run(measure()).items() if ratio > GOAL]:
        sys.exit(f"More than {GOAL} times slower: {', '.join(slow)}")


if __name__ == "__main__":
    main()

"""Worker processes for search, so that no table waits on another's thinking."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from engine import computer, review
from engine.computer import Level
from engine.game import AnyGame, Move, View

log = logging.getLogger(__name__)
T = TypeVar("T")

MOVE_PATIENCE = 5.0
REVIEW_PATIENCE = 30.0
JOBS_A_WORKER = 2
"""One running and one queued both end within the usual pause before a computer's move."""


class Thinkers:
    def __init__(self, effort: float = 1.0) -> None:
        self._effort = effort
        self._workers = min(4, max(1, (os.cpu_count() or 1) - 1))
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: set[asyncio.Future[Any]] = set()

    async def move(
        self, game: AnyGame, view: View, level: Level, seed: int, patience: float = MOVE_PATIENCE
    ) -> Move:
        """`normal` stands in for `hard` when the workers are busy, dead or not done within `patience` seconds."""
        if level != "hard":
            return computer.choose(game, view, level, seed)
        found = None
        if len(view.legal) > 1 and len(self._jobs) < JOBS_A_WORKER * self._workers:
            found = await self._run(patience, computer.choose, game, view, level, seed, self._effort)
        return found or computer.choose(game, view, "normal", seed)

    async def mistakes(
        self, game: AnyGame, decisions: list[tuple[int, View, Move]]
    ) -> list[review.Mistake] | None:
        """None when the workers are too busy. The seed is fixed, so a round's review never changes."""
        if len(self._jobs) > JOBS_A_WORKER * self._workers:
            return None
        return await self._run(REVIEW_PATIENCE, review.costliest, game, decisions, 0, self._effort)

    def close(self) -> None:
        if self._pool:
            # Waiting for a search to end would hold up shutdown, and the pool cannot end one before Python 3.14.
            for worker in list((self._pool._processes or {}).values()):
                worker.kill()
            # Queued jobs fail with the pool. Cancelling them would cancel the tables that wait for them.
            self._pool.shutdown(wait=False)
            self._pool = None

    async def _run(self, patience: float, job: Callable[..., T], *arguments: Any) -> T | None:
        pool = self._pool
        try:
            if pool is None:
                # A forked worker would outlive `kill -9` holding the database's lock.
                context = multiprocessing.get_context("spawn")
                pool = self._pool = ProcessPoolExecutor(self._workers, context, _become_worker)
            # A job that is no longer waited for still has its worker, so it counts until it ends.
            running = asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
            self._jobs.add(running)
            running.add_done_callback(self._ended)
            async with asyncio.timeout(patience):
                return await asyncio.shield(running)
        except TimeoutError:
            log.info("A search took too long")
        except (BrokenExecutor, OSError):
            log.warning("A search worker died")
            if pool is self._pool:
                self.close()
        return None

    def _ended(self, job: asyncio.Future[Any]) -> None:
        self._jobs.discard(job)
        if not job.cancelled():
            job.exception()  # seen, so that asyncio does not log the death of a worker again


def _become_worker() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=end_with_parent, daemon=True).start()

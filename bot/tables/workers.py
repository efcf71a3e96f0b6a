"""Worker processes for search, so that the event loop never waits on it. They start at their first job."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

WORKER_ERRORS = (BrokenExecutor, OSError)


class Workers:
    def __init__(self, count: int, niceness: int) -> None:
        self.jobs = 0
        """Running or queued. One that is no longer waited for still has its worker, so it counts until it ends."""
        self._count = count
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    def start(self, job: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        """It fails with one of `WORKER_ERRORS` if a worker has died, and the next job then gets new workers."""
        loop = asyncio.get_running_loop()
        try:
            if self._pool is None:
                # A forked worker would outlive `kill -9` holding the database's lock.
                context = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(self._count, context, _become_worker, (self._niceness,))
            running = loop.run_in_executor(self._pool, job, *arguments)
        except WORKER_ERRORS as error:
            running = loop.create_future()
            running.set_exception(error)
        self.jobs += 1
        running.add_done_callback(partial(self._ended, self._pool))
        return running

    def close(self) -> None:
        if self._pool:
            # Waiting for a search to end would hold up shutdown, and the pool cannot end one before Python 3.14.
            for worker in list((self._pool._processes or {}).values()):
                worker.kill()
            # Queued jobs fail with the pool. Cancelling them would cancel the tables that wait for them.
            self._pool.shutdown(wait=False)
            self._pool = None

    def _ended(self, pool: ProcessPoolExecutor | None, job: asyncio.Future[Any]) -> None:
        self.jobs -= 1
        if not job.cancelled() and isinstance(job.exception(), WORKER_ERRORS) and pool is self._pool:
            log.warning("A search worker died")
            self.close()


async def result_within(seconds: float, job: asyncio.Future[T]) -> T | None:
    """None if the job takes longer, or its worker dies. The job itself goes on."""
    try:
        async with asyncio.timeout(seconds):
            await asyncio.wait([job])
        return job.result()
    except TimeoutError:
        log.info("A search took too long")
    except WORKER_ERRORS:
        pass
    return None


def _become_worker(niceness: int) -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    import_module(
        "engine.games"
    )  # first, since on a busy machine it would take many seconds at a low priority
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=end_with_parent, daemon=True).start()

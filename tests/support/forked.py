"""Processes that are forked with the bot already imported, since imports are most of a start."""

import multiprocessing
import os
import runpy
import sys
from contextlib import suppress

from bot.store import database
from tests.support.wire.process import BotProcess

UNSYNCED = database.PRAGMAS + "PRAGMA synchronous = OFF;"
"""Waiting for the disk guards only against a power cut, which no test has. A killed process still loses nothing."""
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.support.preload", __name__])


class ForkedBot(BotProcess):
    """Runs a command of the form `python -m MODULE ...`. A test of start-up itself needs `BotProcess`."""

    drawing_process = True

    def _launch(self, env):
        _, flag, *words = self.command
        assert flag == "-m"
        process = FORKS.Process(
            target=_run, args=(words, self.folder, env, self._output, self.drawing_process)
        )
        process.start()
        return _AsPopen(process)


class QuickBot(ForkedBot):
    """It draws in a thread, which saves starting a second process."""

    drawing_process = False


class _AsPopen:
    def __init__(self, process):
        self._process = process
        self.pid, self.wait, self.kill, self.terminate = (
            process.pid,
            process.join,
            process.kill,
            process.terminate,
        )

    def poll(self):
        return self._process.exitcode

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)


def _run(words, folder, env, output, drawing_process):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with open(output, "ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
            stream.reconfigure(encoding="utf-8", line_buffering=True)
    database.PRAGMAS = UNSYNCED
    if not drawing_process:
        from bot.delivery.transport.drawing import Drawing

        Drawing.start_process = lambda _: None
    sys.argv = words
    runpy.run_module(words[0], run_name="__main__", alter_sys=True)

"""The bot, but while a file called `slow` exists in its folder, a picture takes longer than an answer may."""

import asyncio
from pathlib import Path

if __name__ == "__main__":
    from bot.cli import main

    in_executor = asyncio.BaseEventLoop.run_in_executor

    async def slowly(loop, executor, work):
        await asyncio.sleep(3.5)
        return await in_executor(loop, executor, work)

    def run_in_executor(loop, executor, work, *arguments):
        if getattr(work, "__name__", "") == "png" and Path("slow").exists():
            return slowly(loop, executor, work)
        return in_executor(loop, executor, work, *arguments)

    asyncio.BaseEventLoop.run_in_executor = run_in_executor
    main()

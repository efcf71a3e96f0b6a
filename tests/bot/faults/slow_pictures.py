"""The bot, but while a file called `slow` exists in its folder, a picture takes longer than an answer may."""

import asyncio
from pathlib import Path

if __name__ == "__main__":
    from bot.cli import main

    to_thread = asyncio.to_thread

    async def slowly(work, *arguments):
        if work.__name__ == "png" and Path("slow").exists():
            await asyncio.sleep(3.5)
        return await to_thread(work, *arguments)

    asyncio.to_thread = slowly
    main()

"""Writes 2.sql and 2.json with the code of the release that had schema 2, which is the only code it runs on:

git archive --prefix=old/ fc935a0 | tar -x
cp tests/bot/store/schemas/write_2.py old/tests/bot/
cd old && python -m pytest tests/bot/write_2.py
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
from simcord.builders import to_discord_message

from bot.commands.registry import CLICKS
from tests.bot import club as harness
from tests.bot.past import had_played

NOTE = "-- A database as commit fc935a0 wrote it. See write_2.py; 2.json has its ids, messages and buttons.\n"


class Evening:
    """Plays, and notes one of each kind of control that the bot sends."""

    def __init__(self, club, monkeypatch):
        self.club, self.channels, self.tables, self.controls = club, {}, {}, {}
        made = harness.Seen.__init__
        monkeypatch.setattr(harness.Seen, "__init__", lambda *given: made(*given) or self._note(given[0]))

    def _note(self, seen):
        for id in (*seen.buttons.values(), *seen.selects):
            values = list(seen.selects.get(id, {}).values())
            kind = re.sub(r"\d+[CDHS]?|\b[AJQK][CDHS]\b", "", id.split(":", 2)[2])
            if re.match("(pick|step|review|match|free|computer)\\b", kind):
                values = values[:1]
            place = str(seen.message.channel.id)
            self.controls[kind, bool(values)] = [id, values, place, seen.private]

    async def open(self, name, people, game="ristiseiska", rules=(), **options):
        club = self.club
        club.channel = self.channels[name] = club.server.create_text_channel(name)
        await people[0].slash(f"{game} start", **options)
        for person in people[1:]:
            await person.click(club.board, "Join")
        await clicks(people[0], club.board, *(["House rules", *rules] if rules else []))
        if name != "lobby":
            await people[0].click(club.board, "Start")

    async def leave_it(self):
        table = await self.club.table()
        totals = list(table.match.totals) if table.play else None
        self.tables[self.club.channel.name] = {
            "id": table.id,
            "status": table.status,
            "moves": table.moves,
            "totals": totals,
            "to_act": table.to_act and table.to_act.name,
        }

    def messages(self):
        for channel in self.channels.values():
            newest = {}
            for message in self.club.env.backend.messages[channel.id].values():
                viewer = message.is_ephemeral and str(message.interaction_metadata["user"]["id"])
                seen = harness.Seen(to_discord_message(self.club.env, message))
                if not viewer or any(id.endswith(":rules") for id in seen.buttons.values()):
                    newest[viewer or message.id] = {
                        "id": str(message.id),
                        "channel": str(channel.id),
                        "viewer": viewer or None,
                        "text": seen.text,
                        "plain": bool(message.content),
                        "buttons": seen.buttons,
                    }
            yield from sorted(newest.values(), key=lambda one: int(one["id"]))


async def clicks(person, seen, *labels):
    for label in labels:
        seen = await person.click(seen, label)
    return seen


async def test_write(club, monkeypatch):
    monkeypatch.setattr("bot.commands.router.CLICKS_A_SECOND", 1000)
    evening = Evening(club, monkeypatch)
    manager = club.server.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    aino = club.person(roles=[manager])
    eero, ilona, onni, venla, leo = (club.person() for _ in range(5))

    def in_round(number, moves):
        return lambda table: table.round_number == number and len(table.play.made) >= moves

    await evening.open(
        "finished-ristiseiska", [aino, eero], rules=["Bluffing allowed"], computers=1, rounds=1
    )
    await club.play()
    await aino.click(next(seen for seen in club.public if "Review" in seen.buttons), "Review")
    await evening.leave_it()
    await evening.open("finished-matkalippu", [aino, eero, ilona], "matkalippu", rounds=2)
    await club.play()
    await evening.leave_it()
    await evening.open("stopped", [aino, eero], rules=["Face value, ace 14"], computers=1, rounds=3)
    await club.play(until=lambda table: in_round(2, 5)(table) and table.to_act.name == "Eero")
    await club.env.advance_time(181)
    await clicks(aino, club.board, "Options", "Stop the match", "Stop the match")
    await evening.leave_it()

    settings = await aino.slash("ristiseiska settings")
    await clicks(aino, settings, "Suomi", "English", "Start a new season", "Start season 2")
    await evening.open("paused", [venla], computers=2, rounds=1)
    await club.play(3)
    await venla.slash("ristiseiska leave")
    await evening.leave_it()
    await evening.open("playing-ristiseiska", [aino, eero, ilona], computers=1, rounds=2)
    await club.play(12)
    await ilona.slash("ristiseiska leave")
    await onni.click(club.board, "Join")
    await club.play(until=in_round(2, 20))
    await club.on_turn()
    await clicks(aino, club.board, "Options", "Scores")
    await clicks(aino, await aino.slash("ristiseiska stop"), "Keep playing")
    await aino.slash("ristiseiska rules")
    await evening.leave_it()
    await evening.open("playing-matkalippu", [aino, eero], "matkalippu", computers=2, rounds=2)
    await club.play(until=in_round(2, 14))
    await club.on_turn()
    await evening.leave_it()
    await evening.open("lobby", [aino, ilona], rules=["Quick: 45 s a move"], computers=1, rounds=1)
    await aino.click(club.board, "Language")
    await evening.leave_it()

    await clicks(aino, await aino.slash("ristiseiska settings"), "French rules", "Quick: 45 s a move")
    await aino.slash("matkalippu settings")
    await clicks(venla, await venla.slash("ristiseiska preferences"), "Four-colour deck", "Erase me")
    await clicks(leo, await leo.slash("ristiseiska preferences"), "Text only", "No turn alerts", "Français")
    await club.env.advance_time(21)
    for game in ("ristiseiska", "matkalippu"):
        for name in ("leaderboard", "stats", "history"):
            await aino.slash(f"{game} {name}")
    await aino.slash("matkalippu rules")

    with closing(sqlite3.connect(club.path)) as db:
        pragmas = [
            f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        Path("2.sql").write_text(NOTE + "\n".join([*pragmas, *db.iterdump()]) + "\n", "utf-8")
    messages, sent = list(evening.messages()), dict(evening.controls)

    # Buttons that turn pages appear only on longer lists than the dump needs.
    await had_played(club, *({aino: (1,), f"Guest{number}": (2,)} for number in range(12)))
    await aino.slash("ristiseiska leaderboard")
    await aino.slash("ristiseiska history")
    controls = sorted((evening.controls | sent).values())
    assert {id.split(":")[2] for id, *_ in controls} == set(CLICKS)

    written = {
        "server": str(club.server.id),
        "people": {person.name: str(person.id) for person in club.people},
        "channels": {name: str(channel.id) for name, channel in evening.channels.items()},
        "tables": evening.tables,
    }
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in written.items()]
    for key, rows in (("messages", messages), ("controls", controls)):
        lines.append(
            f'"{key}": [\n' + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]"
        )
    Path("2.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")

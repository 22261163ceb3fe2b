"""A play-by-post bot over a fake chat: a fight in each channel, and nothing that a restart could lose."""

import asyncio
import secrets
import sys
from pathlib import Path
from urllib.parse import quote

from turnlog.engine import Conflict, Encounter, Refused, Witnesses
from turnlog.replays import audit, narrate

PATIENCE = 24 * 3_600_000  # milliseconds until the engine plays for somebody


class Chat:
    """Stands in for Discord or Matrix. Its clock is moved by hand."""

    def __init__(self):
        self.now = 0

    async def send(self, to, text):
        for line in text.splitlines():
            print(f"[{to}] {line}")

    async def salt(self, player, hash=None):
        """Stands in for the player's own device. A salt that the bot made itself would prove nothing."""
        return secrets.token_hex(16)


class Bot:
    def __init__(self, chat, database):
        self.chat, self.database = chat, database
        self.fights, self.witnesses = {}, {}  # only caches

    def place(self, channel):
        return f"sqlite:///{self.database}#{quote(channel)}"

    async def fight(self, channel):
        if channel not in self.fights:
            self.fights[channel] = await asyncio.to_thread(Encounter.open, self.place(channel))
            self.call_witnesses(channel)
        return self.fights[channel]

    def call_witnesses(self, channel):
        """Before the bot's own commands roll, those who are online are shown a hash, and asked for a salt."""
        loop = asyncio.get_running_loop()

        async def ask(player, hash):
            witnesses.give(player, hash, await self.chat.salt(player, hash))

        def show(hash, players):
            for player in players:
                asyncio.run_coroutine_threadsafe(ask(player, hash), loop)

        witnesses = self.witnesses[channel] = Witnesses(show)
        self.fights[channel].witnessed_by(witnesses)

    async def online(self, channel, player):
        await self.fight(channel)
        self.witnesses[channel].wake(player, seconds=600)

    async def begin(self, channel, players):
        def create():
            options = {"descriptions": False}
            with Encounter.create("d100", options=options, store=self.place(channel)) as fight:
                for place, player in enumerate(players):
                    sheet = {"ws": 60, "wounds": 30, "weapons": {"sword": {"damage": "1d10"}}}
                    extras = {"player": player, "initiative": -place, "orders": {"react": "defend"}}
                    fight.submit({"do": "join", "id": player, "side": player, "sheet": sheet, **extras})
                fight.submit({"do": "start"}, time=self.chat.now)

        await asyncio.to_thread(create)  # a write waits for the disk, so it stays off the event loop

    async def buttons(self, channel, player):
        """A button carries its command, and the id of the prompt that it answers."""
        seat = (await self.fight(channel)).seat(player)
        prompts = [prompt for prompt in seat.view()["waiting"] if prompt["actor"] == player]
        return [(command, prompt["id"]) for prompt in prompts for command in seat.choices(player)]

    async def press(self, channel, player, button, message_id):
        command, prompt = button
        seat = (await self.fight(channel)).seat(player)
        salt = await self.chat.salt(player)
        await self.give(channel, player, seat, command, expect=prompt, key=message_id, salt=salt)

    async def give(self, channel, sender, handle, command, **envelope):
        fight = await self.fight(channel)
        seen = fight.seq
        try:
            await asyncio.to_thread(handle.submit, command, time=self.chat.now, **envelope)
        except (Refused, Conflict) as error:
            await self.chat.send(f"@{sender}", str(error))
        # The channel is told what a spectator may know.
        await self.chat.send(f"#{channel}", narrate(fight.seat("the channel"), since=seen))

    async def hurry(self, channel):
        """Call this on a timer. `expect` keeps it from playing for somebody who has just moved."""
        fight = await self.fight(channel)
        prompt, last = fight.view()["waiting"][0], fight.entries[-1].time
        if prompt["actor"] and self.chat.now - last > PATIENCE:
            await self.chat.send(f"#{channel}", f"{prompt['actor']} is away, so the engine plays the turn.")
            await self.give(channel, "gm", fight, {"do": "auto", "actor": prompt["actor"]}, expect=prompt["id"])

    async def recap(self, channel, player):
        fight = await self.fight(channel)
        last = max((entry.seq for entry in fight.entries if entry.by == player), default=fight.seq)
        await self.chat.send(f"@{player}", "Since you left:\n" + narrate(fight.seat(player), since=last))

    def stop(self):
        for fight in self.fights.values():
            fight.close()


async def main(database):
    chat = Chat()
    bot = Bot(chat, database)
    await asyncio.gather(bot.begin("crypt", ["ann", "ben"]), bot.begin("docks", ["cat", "dan"]))
    attack = (await bot.buttons("crypt", "ann"))[0]
    await bot.press("crypt", "ann", attack, "message 1")
    await bot.press("docks", "cat", (await bot.buttons("docks", "cat"))[0], "message 2")

    bot.stop()
    print("-- the bot restarts in mid-round --")
    bot = Bot(chat, database)
    await bot.press("crypt", "ann", attack, "message 1")  # the chat delivers it twice: nothing happens
    await bot.press("crypt", "ann", attack, "message 3")  # an old button
    await bot.press("crypt", "ann", (await bot.buttons("crypt", "ann"))[-1], "message 4")

    chat.now += 2 * PATIENCE
    await bot.online("crypt", "ann")
    await bot.hurry("crypt")
    await bot.recap("crypt", "ann")
    verdict = audit(await bot.fight("crypt"))
    await chat.send("#crypt", f"Rolls witnessed: {verdict.witnessed}. Unwitnessed: {verdict.unwitnessed}.")
    bot.stop()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))

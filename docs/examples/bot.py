"""A play-by-post Discord bot: a fight in each channel, whose GM is whoever may manage the channel."""

import asyncio
import hashlib
import io
import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import time

import discord
from discord import Interaction

from turnlog import table
from turnlog.engine import Encounter, Handle, Seat, TurnlogError, Witnesses
from turnlog.events import delete_fight

LANG, PLACE = os.environ.get("TURNLOG_LANG", "en"), "sqlite:///fights.db#{}"
PATIENCE = 24 * 3_600_000  # milliseconds until the others may hurry a player
client = discord.Client(intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none())
slash = discord.app_commands.CommandTree(client)
locks = defaultdict[int | None, asyncio.Lock](asyncio.Lock)


@cache
def opened(channel: int | None) -> tuple[Encounter, Witnesses]:
    def show(hash: str, players: list[str]) -> None:  # dice are about to fall that no player has salted
        asking = client.get_partial_messageable(channel or 0).send(hash, view=row([("🎲", f"salt:{hash}")]))
        asyncio.run_coroutine_threadsafe(asking, client.loop)

    fight = Encounter.open(PLACE.format(channel))
    fight.witnessed_by(witnesses := Witnesses(show, patience=15))
    return fight, witnesses


def row(buttons: Iterable[tuple[str, str]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for label, id in buttons:
        view.add_item(discord.ui.Button(label=label, custom_id=id))
    view.stop()  # `on_interaction` takes the presses, so they work after a restart too
    return view


def salt(it: Interaction) -> str:
    return hashlib.sha256(it.token.encode()).hexdigest()  # Discord makes it as they press, so no GM can foresee it


async def tell(to: discord.abc.Messageable, lines: Iterable[str]) -> None:
    text = discord.utils.escape_markdown("\n".join(lines))
    for start in range(0, len(text), 2000):
        with suppress(discord.Forbidden):  # they take no private messages
            await to.send(text[start : start + 2000])


async def play(it: Interaction, deed: Callable[[Encounter, Handle], object]) -> None:
    """Do something as its sender, tell what came of it, and show them their buttons and their map."""
    await it.response.defer(ephemeral=True, thinking=True)
    async with locks[it.channel_id]:
        try:
            fight, _ = await asyncio.to_thread(opened, it.channel_id)
        except TurnlogError as error:
            await it.followup.send(table.sentence(error, LANG), ephemeral=True)
            return
        who, seen = fight if it.permissions.manage_channels else fight.seat(str(it.user.id)), fight.seq
        try:
            await asyncio.to_thread(deed, fight, who)  # a write waits for the disk, so it stays off the event loop
        except TurnlogError as error:
            await it.followup.send(table.sentence(error, LANG, who)[:2000], ephemeral=True)
        lines = await asyncio.to_thread(table.story, fight, seen, LANG)
        public = [line["text"] for line in lines if line["to"] == "everybody"]
        public += [f"⏳ {each['actor'] or 'GM'}" for each in fight.seat("an onlooker").view()["waiting"] if public]
        await tell(client.get_partial_messageable(it.channel_id or 0), public)
        for seat in {line["seat"] for line in lines if (line["seat"] or "").isdecimal()}:
            with suppress(discord.NotFound):
                await tell(await client.fetch_user(int(seat or 0)), (x["text"] for x in lines if x["seat"] == seat))
        await tell(it.user, (line["text"] for line in lines if line["to"] == "gm" and who is fight))
    for prompt in who.view()["waiting"][:5] if who is fight else who.view()["waiting"]:
        with suppress(TurnlogError):  # it is somebody else's
            if buttons := await asyncio.to_thread(table.buttons, who, prompt["actor"], LANG):
                view = row((each["label"], each["id"]) for each in buttons)
                await it.followup.send(prompt["actor"] or "GM", view=view, ephemeral=True)
    png = await asyncio.to_thread(table.picture, who)
    await it.followup.send(file=discord.File(io.BytesIO(png), "map.png"), ephemeral=True)


def give(it: Interaction, who: Handle, commands: Iterable[dict[str, object]]) -> None:
    for n, one in enumerate(commands):  # the GM's have no salt, so the witnesses are asked for one
        who.submit(one, key=f"{it.id}:{n}", time=int(time() * 1000), salt=salt(it) if isinstance(who, Seat) else None)


@slash.command(description="GM: begin a fight from a file in the folder `scenes`, or `delete` this one for good.")
async def fight(it: Interaction, scene: str) -> None:
    await it.response.defer(ephemeral=True)
    answer, place, file = "Only the GM can.", PLACE.format(it.channel_id), Path("scenes", Path(scene).name)
    if it.permissions.manage_channels:
        try:
            if scene == "delete":
                await asyncio.to_thread(delete_fight, place)
            else:
                await asyncio.to_thread(lambda: table.open_scene(file, place, time=int(time() * 1000)).close())
            answer = "Done."
            opened.cache_clear()
        except TurnlogError as error:
            answer = table.sentence(error, LANG)[:2000]
    await it.followup.send(answer, ephemeral=True)


@slash.command(description="Play a line, such as `attack orc`, `post aim, attack orc` or `undo`; or just look.")
async def do(it: Interaction, line: str = "") -> None:
    await play(it, lambda _, who: give(it, who, table.read_line(who, line, LANG)))


@slash.command(description="Have the engine play for a player who has kept everybody waiting for a day.")
async def hurry(it: Interaction) -> None:
    def deed(fight: Encounter, who: Handle) -> None:
        now, view = int(time() * 1000), who.view()
        for prompt in [each for each in view["waiting"] if now - each.get("asked", now) > PATIENCE]:
            if (actor := prompt["actor"]) and view["combatants"][actor]["player"]:
                table.play_for(fight, actor, expect=prompt["id"], time=now)

    await play(it, deed)


@slash.command(description="For ten minutes, be asked to shake the dice of the GM and of the engine.")
async def witness(it: Interaction) -> None:
    await play(it, lambda gm, who: None if who is gm else opened(it.channel_id)[1].wake(str(it.user.id), 600))


@client.event
async def on_interaction(it: Interaction) -> None:
    if (id := str(dict(it.data or {}).get("custom_id", ""))).startswith("salt:"):
        await it.response.defer()
        with suppress(TurnlogError):  # the fight has been deleted
            if str(it.user.id) in (witnesses := opened(it.channel_id)[1]).awake():
                witnesses.give(str(it.user.id), id.removeprefix("salt:"), salt(it))
    elif id:
        await play(it, lambda _, who: give(it, who, [table.pressed(who, id)]))


@client.event
async def on_ready() -> None:
    await slash.sync()


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"])

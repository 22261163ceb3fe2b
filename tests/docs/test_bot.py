"""The Discord bot, against a stand-in. Its client never logs in, and all that would reach the service is a mock."""

import asyncio
import re
import runpy
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from support.scenes import ROOT
from turnlog.engine import Encounter
from turnlog.events import delete_fight
from turnlog.replays import audit

BOT, PLACE = ROOT / "docs" / "examples" / "bot.py", "sqlite:///fights.db#7"
GM, ANN, BEN = 1, 11, 12
SCENE = """rules = "d100"
seed = "bot"
options = { descriptions = false }
""" + "".join(
    f"""[[combatants]]
id = "{id}"
side = "{id}"
player = "{player}"
initiative = {20 - player}
at = [{player}, 0]
orders = {{ react = "never" }}
sheet = {{ ws = 60, wounds = 40, weapons = {{ sword = {{ damage = "1d10" }} }} }}
"""
    for id, player in (("ada", ANN), ("bo", BEN))
)


class Discord:
    """Keeps what is sent to the channel and to each user."""

    def __init__(self):
        self.channel, self.ids = AsyncMock(), count(100)
        self.users = {id: SimpleNamespace(id=id, send=AsyncMock()) for id in (GM, ANN, BEN)}
        self.restart()

    def restart(self):
        self.bot = runpy.run_path(str(BOT))
        client = self.bot["client"]
        client.loop, client.get_partial_messageable = asyncio.get_running_loop(), lambda id: self.channel
        client.fetch_user = AsyncMock(side_effect=self.users.get)

    def interaction(self, user, **data):
        id, rights = next(self.ids), SimpleNamespace(manage_channels=user == GM)
        about = {"id": id, "token": f"token {id}", "channel_id": 7, "user": self.users[user], "permissions": rights}
        return SimpleNamespace(**about, data=data, response=AsyncMock(), followup=AsyncMock())

    async def slash(self, user, name, *arguments):
        it = self.interaction(user, name=name)
        await self.bot["on_interaction"](it)
        await self.bot["slash"].get_command(name).callback(it, *arguments)
        return self.answered(it)

    async def press(self, user, id):
        await self.bot["on_interaction"](it := self.interaction(user, custom_id=id))
        return self.answered(it)

    def answered(self, it):
        it.response.defer.assert_awaited_once()
        assert all(call.kwargs["ephemeral"] for call in it.followup.send.call_args_list)
        return it.followup


def said(to):
    return "\n".join(call.args[0] for call in to.send.call_args_list if call.args)


def buttons(to):
    views = [call.kwargs["view"] for call in to.send.call_args_list if "view" in call.kwargs]
    return [button for view in views for row in view.to_components() for button in row["components"]]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("scenes").mkdir()
    Path("scenes/duel.toml").write_text(SCENE)

    async def begun(play):
        discord = Discord()
        assert said(await discord.slash(GM, "fight", "duel.toml")) == "Done."
        await play(discord)

    return lambda play: asyncio.run(begun(play))


def test_it_is_short_and_uses_only_public_modules():
    source = BOT.read_text(encoding="utf-8")
    assert source.count("\n") < 150 and "type: ignore" not in source
    assert set(re.findall(r"(?m)^from (turnlog\S*)", source)) == {"turnlog", "turnlog.engine", "turnlog.events"}


def test_a_button_outlasts_a_restart_and_works_once_for_its_own_player(run):
    async def play(discord):
        assert [each.to_dict(discord.bot["slash"])["name"] for each in discord.bot["slash"].get_commands()][:2] == [
            "fight",
            "do",
        ]
        shown = await discord.slash(ANN, "do")
        assert shown.send.call_args.kwargs["file"].fp.read(4) == b"\x89PNG" and not buttons(
            await discord.slash(BEN, "do")
        )
        attack = next(each["custom_id"] for each in buttons(shown) if each["label"].startswith("Standard attack"))
        discord.restart()
        assert "not" in said(await discord.press(BEN, attack))
        twice = await asyncio.gather(discord.press(ANN, attack), discord.press(ANN, attack))
        assert ["earlier moment" in said(each) for each in twice] == [False, True]
        assert (
            said(discord.channel).count("Ada attacks") == 1 and audit(PLACE).unwitnessed == 0 < audit(PLACE).witnessed
        )

    run(play)


def test_a_post_is_whispered_and_an_undo_says_what_it_took_back_in_polish(run, monkeypatch):
    async def play(discord):
        await discord.slash(BEN, "do", "zaplanuj atak ada")
        assert "planuje" in said(discord.users[BEN]) and said(discord.channel) == said(discord.users[ANN]) == ""
        await discord.slash(ANN, "do", "done")
        await discord.slash(GM, "do", "cofnij")
        assert "Cofnięte: Bo atakuje" in said(discord.channel)

    monkeypatch.setenv("TURNLOG_LANG", "pl")
    run(play)


def test_an_absent_player_is_hurried_only_after_a_day_under_a_witnesss_salt(run, monkeypatch):
    async def play(discord):
        async def shake(text, view=None):
            if view:
                await discord.press(BEN, view.children[0].custom_id)

        discord.channel.send.side_effect = shake
        await discord.slash(BEN, "witness")
        await discord.slash(BEN, "hurry")
        assert said(discord.channel) == ""
        monkeypatch.setitem(discord.bot["play"].__globals__, "PATIENCE", -1)
        assert buttons(await discord.slash(BEN, "hurry")) and "⏳ bo" in said(discord.channel)
        with Encounter.open(PLACE) as fight:
            assert fight.entries[-1].witness == str(BEN)

    run(play)


def test_only_the_gm_begins_or_deletes_and_a_fight_that_is_gone_says_so(run):
    async def play(discord):
        assert said(await discord.slash(ANN, "fight", "delete")) == "Only the GM can."
        assert "already exists" in said(await discord.slash(GM, "fight", "duel.toml"))
        await discord.slash(ANN, "do")
        delete_fight(PLACE)
        assert "no fight of that name" in said(await discord.slash(ANN, "do", "done"))
        assert "cannot be read" in said(await discord.slash(GM, "fight", "nowhere.toml"))
        await discord.slash(GM, "fight", "duel.toml")
        await discord.slash(ANN, "do", "done")
        assert "⏳ bo" in said(discord.channel)
        assert said(await discord.slash(GM, "fight", "delete")) == "Done."
        assert "no fight of that name" in said(await discord.slash(ANN, "do"))

    run(play)

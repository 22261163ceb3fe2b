"""The live table on loopback: how long from a tap until the last of its screens has the news, and the server's memory.

The server is a process of its own, with one campaign mounted for each table. A screen waits on `updates`, as a page
does. With `menus`, whoever is asked next then fetches theirs. A tap is a real fight's next `auto`, which is often a
whole turn, written to disk. The `block` is that of ground.py: 1,000 segments, 20 lamps and 30 combatants, five of them
with a player each. Name scenes to run only their rows: `python benchmarks/table.py block`.
"""

import asyncio
import json
import random
import resource
import socket
import sys
import tempfile
from multiprocessing import Pipe, Process
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import orjson
import uvicorn
from ground import block, joins
from starlette.applications import Starlette
from starlette.routing import Mount

from turnlog.table.server import create_app

PLAYERS = ("ann", "ben", "cat", "dan", "eve", "fay", "gus")
_YES = {True: "yes", False: "no"}


def host(folder, tables, listener, pipe):
    apps = [create_app(Path(folder) / str(number)) for number in range(tables)]
    pipe.send([app.state.gm_token for app in apps])
    app = Starlette(routes=[Mount(f"/{number}", app) for number, app in enumerate(apps)])
    uvicorn.Server(uvicorn.Config(app, log_level="error", timeout_keep_alive=600)).run([listener])


class Link:
    """One connection that is kept open. It is bare, so that the load is the server's and not its own."""

    def __init__(self, port, number, token):
        self.port, self.number, self.token, self.streams = port, number, token, None

    async def ask(self, path, body=None):
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        data = "" if body is None else json.dumps(body)
        head = f"{'POST' if data else 'GET'} /{self.number}/api/{path} HTTP/1.1\r\nHost: localhost\r\n"
        writer.write(f"{head}Authorization: Bearer {self.token}\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode())
        headers = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        assert headers.startswith(b"http/1.1 20"), answer
        return orjson.loads(answer)


class Table:
    def __init__(self, port, number, token, menus):
        self.menus = menus
        self.link = lambda token: Link(port, number, token)
        self.token, self.gm, self.seed = token, self.link(token), str(number)
        self.heard, self.tasks = asyncio.Queue(), []

    async def begin(self, scene):
        source, commands = {"saved": f"example:{scene}.toml"}, []
        if scene == "block":
            source = {"rules": "d100", "rolls": "seeded", "options": {"default_tactics": "steady"}}
            commands = [block(1_000), *joins(PLAYERS), {"do": "start"}]
        self.path = f"fights/{(await self.gm.ask('fights', source | {'seed': self.seed}))['fight']}"
        for command in commands:
            await self.gm.ask(f"{self.path}/commands", {"command": command})

    async def sit(self, scene, screens):
        await self.begin(scene)
        self.view = await self.gm.ask(f"{self.path}/view")
        seats = {name: (await self.gm.ask("players", {"name": name}))["token"] for name in PLAYERS[: screens - 1]}
        await self.gm.ask(f"{self.path}/updates")  # a page begins with the story so far
        self.tasks = [asyncio.create_task(self.watch(*each)) for each in {None: self.token, **seats}.items()]

    async def watch(self, player, token):
        link, menus, seq = self.link(token), self.link(token), self.view["seq"]
        while True:
            news = await link.ask(f"{self.path}/updates?since={seq}&wait=30")
            if news["seq"] == seq:
                continue
            seq, view = news["seq"], news["view"]
            self.heard.put_nowait(perf_counter())
            self.view = self.view if player else view
            actor = next((each["actor"] for each in view["waiting"] if each["kind"] != "roll"), None)
            if self.menus and actor and view["combatants"][actor].get("player") == player:
                await menus.ask(f"{self.path}/menu?actor={actor}")

    @property
    def goes_on(self):
        return len({each["side"] for each in self.view["combatants"].values() if "down" not in each["conditions"]}) > 1

    async def tap(self):
        actor, start = self.view["waiting"][0]["actor"], perf_counter()
        await self.gm.ask(
            f"{self.path}/commands", {"command": {"do": "auto", "actor": actor} if actor else {"do": "describe"}}
        )
        return (max([await self.heard.get() for _ in self.tasks]) - start) * 1_000


async def drive(port, tokens, scene, screens, pace, seconds, menus):
    tables = [Table(port, number, token, menus) for number, token in enumerate(tokens)]
    for table in tables:
        await table.sit(scene, screens)
    await asyncio.sleep(2)
    times, rng = [], random.Random(1)

    async def play(table):
        await asyncio.sleep(rng.random() * pace)
        for _ in range(int(seconds / pace)):
            if table.goes_on:
                times.append(await table.tap())
                await asyncio.sleep(max(0, pace - times[-1] / 1_000))

    await asyncio.gather(*map(play, tables[::10]))
    return times


def measure(scene, tables, screens, pace, seconds, menus):
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        ours, theirs = Pipe()
        server = Process(target=host, args=(folder, tables, listener, theirs))
        server.start()
        try:
            times = asyncio.run(drive(listener.getsockname()[1], ours.recv(), scene, screens, pace, seconds, menus))
        finally:
            server.kill()
            server.join()
    # The largest child so far, and the runs go from small to large.
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    figures = f"{len(times)} | {median(times):.0f} | {quantiles(times, n=20)[-1]:.0f} | {peak:.0f}"
    print(f"| {scene} | {tables} × {screens} | {_YES[menus]} | {figures} |", flush=True)


def main():
    resource.setrlimit(resource.RLIMIT_NOFILE, (8_192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    print("| scene | tables × screens | menus | taps | median, ms | 95th percentile, ms | MB |")
    print("|---" * 7 + "|")
    rows = [(scene, 1, 8, 0.15, 9, True) for scene in ("crypt", "chapel", "block")]
    rows += [(scene, 200, 5, 1, 12, menus) for menus in (False, True) for scene in ("crypt", "chapel")]
    for row in rows:
        if row[0] in sys.argv[1:] or not sys.argv[1:]:
            measure(*row)


if __name__ == "__main__":
    main()

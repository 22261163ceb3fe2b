"""A live table on loopback, in this process or as the `turnlog serve` command, and a way to talk to it."""

import json
import socket
import struct
import subprocess
import sys
import threading
import time
import zlib
from base64 import b64encode
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn

from support.scenes import GUARD
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.server.app import application


def png(width=2, height=1):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    head = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT" + zlib.compress(bytes(width + 1) * height)) + chunk(b"IEND")


def encoded(data):
    return b64encode(data).decode()


class Client:
    """`url` ends in a slash, and `gm` is the GM's token."""

    url = gm = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def raw(self, token, path, body=None, **headers):
        """The status, the body and the headers."""
        place = urlsplit(self.url)
        link = HTTPConnection(place.netloc, timeout=60)
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        try:
            link.request("GET" if body is None else "POST", place.path + path, body, headers)
            answer = link.getresponse()
            return answer.status, answer.read(), answer.headers
        finally:
            link.close()

    def ask(self, token, path, body=None):
        status, text, _ = self.raw(token, f"api/{path}", None if body is None else json.dumps(body))
        return status, json.loads(text)

    def ok(self, path, body=None, token=None):
        status, answer = self.ask(token or self.gm, path, body)
        assert status in (200, 201), answer
        return answer

    def player(self, name):
        return self.ok("players", {"name": name})["token"]

    def begin(self, *commands, **fields):
        """The path of a new fight, after the GM has given those commands in it."""
        path = f"fights/{self.ok('fights', {'seed': 'a test'} | fields)['fight']}"
        for command in commands:
            self.give(path, command)
        return path

    def give(self, path, command, token=None, **envelope):
        return self.ok(f"{path}/commands", {"command": command, **envelope}, token)

    def until(self, path, actor, kind):
        """Have the engine play until that prompt comes."""
        for _ in range(100):
            prompt = self.ok(f"{path}/view")["waiting"][0]
            if (prompt["actor"], prompt["kind"]) == (actor, kind):
                return
            self.give(path, {"do": "auto", "actor": prompt["actor"]} if prompt["actor"] else {"do": "describe"})
        raise AssertionError(f"{actor} was never asked")

    def duel(self, *more, **fields):
        """Ann's Ada is to act, beside Ben's Bo, who is her foe. An attack needs 50, and a dodge 40."""
        joins = [
            {"do": "join", "id": id, "name": id.title(), "side": id, "sheet": GUARD, "player": player, **place}
            for id, player, place in (
                ("ada", "ann", {"at": [0, 0], "initiative": 9}),
                ("bo", "ben", {"at": [1, 0], "initiative": 1}),
            )
        ]
        settings = {"rules": "d100", "rolls": "table", "options": {"descriptions": False}} | fields
        return self.begin(*joins, *more, {"do": "start"}, **settings)


class InThread(Client):
    """`mount` makes the host's application out of the table's, and says under which path that then is."""

    def __init__(self, folder, store=None, mount=lambda app: (app, "")):
        self.campaign = Campaign(Path(folder), store)
        self.app = application(self.campaign, None)
        host, prefix = mount(self.app)
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url, self.gm = f"http://127.0.0.1:{listener.getsockname()[1]}/{prefix}", self.app.state.gm_token
        self._server = uvicorn.Server(uvicorn.Config(host, log_config=None, access_log=False, lifespan="off"))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def until_awake(self, *players):
        """Wait until these, and no others, are the witnesses."""
        witnesses, deadline = self.campaign.witnessing, time.monotonic() + 20
        while sorted(witnesses.awake()) != sorted(players):
            assert time.monotonic() < deadline, witnesses.awake()
            time.sleep(0.005)

    def stop(self):
        self.app.state.close()
        self._server.should_exit = self._server.force_exit = True
        self._thread.join()


class Command(Client):
    """It can be killed, and started again on the same port."""

    def __init__(self, folder, *flags, program=(sys.executable, "-m", "turnlog.table")):
        self._command = [*program, "serve", str(folder), "--json", *flags]
        self.start()

    def start(self):
        port = str(urlsplit(self.url).port or 0)
        self.process = subprocess.Popen([*self._command, "--port", port], stdout=subprocess.PIPE)
        ready = json.loads(self.process.stdout.readline())
        self.url, self.gm = ready["url"], ready["gm"]

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

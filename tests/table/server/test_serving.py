"""`turnlog serve` takes a port that is really free, and stops when it is told to."""

import asyncio
import errno
import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest
import uvicorn

from support.serving import Command
from turnlog.table.files import Unreadable
from turnlog.table.server import serving
from turnlog.table.server.serving import qr_code


@pytest.mark.parametrize(("busy", "lan"), [("127.0.0.1", True), ("0.0.0.0", False)])
def test_a_port_that_is_busy_on_either_address_is_refused_where_the_system_would_allow_it(
    busy, lan, tmp_path, monkeypatch
):
    def bind_as_macos_does(self, address):
        assert address == (busy, 9000), "a second server took the port"
        raise OSError(errno.EADDRINUSE, "Address already in use")

    monkeypatch.setattr(socket.socket, "bind", bind_as_macos_does)
    with pytest.raises(Unreadable, match="9000"):
        serving.serve(tmp_path, lan=lan, port=9000, store=None, as_json=True)


def test_it_runs_on_a_selector_loop_whatever_the_systems_own_is(tmp_path, monkeypatch):
    loops = []

    async def serve(self, sockets):
        loops.append(asyncio.get_running_loop())
        self.config.app.state.close()
        sockets[0].close()

    monkeypatch.setattr(uvicorn.Server, "serve", serve)
    monkeypatch.setattr(asyncio.events, "new_event_loop", lambda: pytest.fail("the system's own loop was made"))
    serving.serve(tmp_path, lan=False, port=0, store=None, as_json=True)
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize(("presses", "status"), [(1, 0), (2, 130)])
def test_ctrl_c_stops_it_quietly_though_a_request_is_half_sent(tmp_path, capfd, presses, status):
    with Command(tmp_path) as table, socket.create_connection(("127.0.0.1", urlsplit(table.url).port)) as phone:
        head = f"POST /api/players HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {table.gm}\r\nContent-Length: 99\r\n"
        phone.sendall(f"{head}\r\n{{".encode())
        table.ok("me")
        table.process.send_signal(signal.SIGINT)
        if presses == 2:
            with pytest.raises(OSError):  # it has begun to stop
                while True:
                    table.raw(None, "")
            table.process.send_signal(signal.SIGINT)
        assert table.process.wait(20) == status
    assert capfd.readouterr().err == ""


def test_a_terminal_draws_the_code_white_on_black_whatever_its_theme():
    plain, coloured = (qr_code("http://192.168.1.2:8642/#abc", coloured=each).split("\n") for each in (False, True))
    assert set(plain[0]) == {"█"} and coloured == [f"\x1b[38;5;231;48;5;16m{row}\x1b[0m" for row in plain]

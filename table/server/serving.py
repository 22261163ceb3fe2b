"""`turnlog serve`: listening, and saying where."""

import asyncio
import io
import json
import os
import socket
import sys
from contextlib import suppress
from pathlib import Path
from types import FrameType

import segno
import uvicorn

from turnlog.events.wording.catalogue import Catalogue, own_words
from turnlog.events.wording.phrases import Phrase, fault_of
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.cli.terminal import say
from turnlog.table.files import Unreadable
from turnlog.table.server.app import application

PORT = 8642
_HERE, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
_WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m"  # not among the sixteen colours that a theme changes
_GRACE = 1  # seconds that a request has to finish once the server is told to stop


def serve(folder: Path, *, lan: bool, port: int | None, store: str | None, as_json: bool, lang: str = "en") -> None:
    """Serve a campaign until the process is interrupted."""
    listener = _listener(_EVERYWHERE if lan else _HERE, port)
    port = listener.getsockname()[1]
    campaign = Campaign(folder, store)
    url, room = f"http://127.0.0.1:{port}/", [f"http://{host}:{port}/" for host in room_addresses()] if lan else None
    # The access log is off: it would be all long polls.
    config = uvicorn.Config(application(campaign, room), log_level="warning", access_log=False, timeout_keep_alive=60)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            books = campaign.ledger.books
            if as_json:
                print(json.dumps({"url": url, "gm": books.gm}), flush=True)
            else:
                _announce(
                    own_words(lang),
                    folder,
                    f"{url}#{books.gm}",
                    [f"{each}#{books.invitation}" for each in room or [url]],
                    reachable=bool(room),
                    lan=lan,
                )

        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            if self.should_exit:  # a second Ctrl-C; all that was acknowledged is stored
                os._exit(128 + sig)
            self.should_exit = True

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            def hang_up() -> None:
                for connection in list(self.server_state.connections):
                    connection.transport.abort()

            campaign.stop_waiting()
            asyncio.get_running_loop().call_later(_GRACE, hang_up)
            await super().shutdown(sockets)

    # Windows' own loop closes the listening socket when a phone drops out as it connects.
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(Server(config).serve([listener]))


def _listener(host: str, port: int | None) -> socket.socket:
    """On that port. Without one, on the usual port, or the next that is free."""
    for number in range(PORT, PORT + 20) if port is None else [port]:
        try:
            _check_free(_HERE if host == _EVERYWHERE else _EVERYWHERE, number)
            listener = socket.create_server((host, number), backlog=2_048)
        except (OSError, OverflowError) as error:
            fault = fault_of(error)
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # its connections inherit this
            return listener
    raise Unreadable(Phrase("error-port", port=str(port or PORT), fault=fault))


def _check_free(host: str, port: int) -> None:
    """On macOS and Windows, one server may take a port on this machine alone and another on every address."""
    with socket.socket() as probe:
        if os.name == "posix":  # or the connections of a server that has just stopped would count
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))


def room_addresses() -> list[str]:
    """This machine's addresses on the local network, the likeliest first."""
    found = []
    # Connecting a datagram socket sends nothing. It only asks which address would be used.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        found.append(probe.getsockname()[0])
    with suppress(OSError):
        found += socket.gethostbyname_ex(socket.gethostname())[2]
    return [host for host in dict.fromkeys(found) if not host.startswith("127.")]


def qr_code(link: str, *, coloured: bool) -> str:
    """Its blocks are the light squares, so a terminal is told to draw them white on black, whatever its own colours."""
    segno.make_qr(link, error="l").terminal(out := io.StringIO(), compact=True, border=2)
    return "\n".join(f"{_WHITE_ON_BLACK}{row}\x1b[0m" if coloured else row for row in out.getvalue().splitlines())


def _announce(
    words: Catalogue, folder: Path, gm_link: str, invitations: list[str], *, reachable: bool, lan: bool
) -> None:
    say(words.say("serve-folder", folder=str(folder)) + "\n")
    say(words.say("serve-players"), "bold")
    print(qr_code(invitations[0], coloured=sys.stdout.isatty()))
    print("\n".join(f"  {each}" for each in invitations))
    if not reachable:
        say(words.say("serve-no-network" if lan else "serve-no-lan"), "yellow")
    else:
        say(words.say("serve-advice"), "dim")
    say("\n" + words.say("serve-gm"), "bold")
    print(f"  {gm_link}", flush=True)

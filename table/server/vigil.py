"""A screen's wait for news."""

import asyncio
from contextlib import nullcontext, suppress

from starlette.requests import Request

from turnlog.table.campaign.denials import Denied
from turnlog.table.server.collector import WAITING
from turnlog.table.server.routing import Call


class Vigil:
    """It lasts while the fight has no entry after `since`, and the ledger has that `length`, if one is given.

    A server holds one for every screen, and Python's collector stops them all while it goes over their objects.
    So it has no task or event of its own: it waits for the asker to hang up, and news brings its deadline forward.
    """

    __slots__ = ("_call", "_deadline", "_length", "_loop", "_since", "_token")

    def __init__(self, call: Call, token: str, since: int, length: int | None) -> None:
        self._call, self._token, self._since, self._length = call, token, since, length
        self._loop = asyncio.get_running_loop()
        self._deadline: asyncio.Timeout | None = None

    async def keep(self, request: Request, seconds: float) -> None:
        """Until there is news, the seat is revoked, the asker has gone or the time is up."""
        call = self._call
        entries = call.fight.waking(self._since, self._ring) if call.held else nullcontext()
        try:
            async with asyncio.timeout(seconds) as self._deadline:
                with call.campaign.waking(self._knock), entries, WAITING:
                    self._mind_the_ledger()
                    await request.receive()
        except TimeoutError:
            pass
        finally:
            self._deadline = None

    def _knock(self) -> None:
        self._loop.call_soon_threadsafe(self._mind_the_ledger)

    def _ring(self) -> None:
        self._loop.call_soon_threadsafe(self._end)

    def _mind_the_ledger(self) -> None:
        campaign = self._call.campaign
        with suppress(Denied):
            campaign.asker(self._token)
            if not campaign.closed and self._length in (None, campaign.ledger.books.length):
                return
        self._end()

    def _end(self) -> None:
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(0)

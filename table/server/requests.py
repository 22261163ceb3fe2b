"""From an HTTP request to a route's handler, and from its answer or its error back."""

import asyncio
import inspect
import logging
import re
from collections.abc import Awaitable, Iterable
from contextlib import ExitStack
from functools import partial
from math import ceil
from time import monotonic
from typing import Any

import orjson
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from turnlog.engine import Refused, StoreError, TurnlogError, find_ruleset
from turnlog.events.codec import Codec
from turnlog.events.marks import fields_of, unwrap
from turnlog.events.wording.catalogue import catalogue, own_words
from turnlog.table.campaign.campaign import Asker, Campaign
from turnlog.table.campaign.denials import Denied
from turnlog.table.files import Unreadable
from turnlog.table.server.flood import Floodgate
from turnlog.table.server.routes.people import MAX_WAIT, Waiting
from turnlog.table.server.routing import Access, Call, Download, Route, Worded
from turnlog.table.server.statuses import status_of
from turnlog.table.server.vigil import Vigil

MAX_BODY, MAX_GM_BODY = 1_000_000, 8_000_000
LEDGER_HEADER = "Turnlog-Ledger"

_JUST_NOW = 0.25  # seconds; a write shows that no other server had written more
_FEW = 4
_GATHERING = 0.5  # seconds for which news is held back while a group is being played
_SMALL = 10_000  # bytes of a body that is quicker to read than to hand to a thread
_CODEC = Codec()


def failure(error: TurnlogError, message: str | None = None) -> Response:
    """An error as its response."""
    status = status_of(error)
    body = {"code": error.code, "message": message or str(error), "details": getattr(error, "details", {})}
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return Response(orjson.dumps({"error": body}, default=str), status, headers, "application/json")


class Api:
    """Serves a campaign's routes. `lan` are the addresses at which the room reaches it, if it does."""

    def __init__(self, campaign: Campaign, lan: list[str] | None) -> None:
        self._campaign, self._lan, self._floodgate = campaign, lan, Floodgate()

    async def serve(self, route: Route, request: Request) -> Response:
        """Answer one request. Nothing is raised."""
        call, given = Call(self._campaign, Asker(), _base(request), self._lan), Worded()
        try:
            with ExitStack() as stack:
                await self._admit(route, request, call)
                body = call.file = await _body(request, route.upload or (MAX_GM_BODY if call.asker.gm else MAX_BODY))
                if route.access is not Access.ANYBODY and not call.asker.gm:
                    stack.enter_context(self._floodgate.admitting(call.asker, writes=route.writes, size=len(body)))
                parse = partial(_given, route, request, body)
                given = await run_in_threadpool(parse) if len(body) > _SMALL else parse()
                if inspect.iscoroutinefunction(route.handler):  # it needs no thread, and must not wait for the fight
                    return await self._attend(route, call, given, request)
                if call.fight_id:
                    call.held = stack.enter_context(self._campaign.fights.using(call.fight_id))
                if isinstance(given, Waiting) and given.wait and await self._wait(call, given, request):
                    return self._answer(route, call, given, _token(request))  # too little work to be worth a thread
                return await run_in_threadpool(self._catch_up_and_answer, route, call, given, _token(request))
        except TurnlogError as error:
            return await run_in_threadpool(self._failed, error, call, given)
        except ClientDisconnect:
            return failure(Denied("malformed", "cut"))
        except Exception:  # a fault in one ruleset must not look like the end of the server
            logging.getLogger("turnlog").exception("%s %s failed", route.method, route.path)
            return await run_in_threadpool(self._failed, Denied("internal"), call, given)

    async def _admit(self, route: Route, request: Request, call: Call) -> None:
        """Settle who asks, and for which fight. What this server lacks, another may just have written."""
        if route.access is Access.ANYBODY:
            return
        for last_try in (False, True):
            try:
                call.asker = self._campaign.asker(_token(request))
                if route.access is Access.GM and not call.asker.gm:
                    raise Denied("gm_only")
                if "fight" in request.path_params:
                    self._campaign.require(request.path_params["fight"])
                    call.fight_id = request.path_params["fight"]
                return
            except Denied:
                if last_try:
                    raise
                await run_in_threadpool(self._campaign.ledger.refresh)

    async def _attend(self, route: Route, call: Call, given: Worded, request: Request) -> Response:
        answering, _ = await _first_of([route.handler(call, given), request.receive()])
        if answering.cancelled():
            raise ClientDisconnect
        return Response(orjson.dumps(answering.result()), route.status, media_type="application/json")

    def _catch_up(self, call: Call) -> None:
        self._campaign.ledger.refresh()
        if call.held:
            call.fight.refresh()

    def _catch_up_and_answer(self, route: Route, call: Call, given: Worded, token: str) -> Response:
        if route.access is not Access.ANYBODY:
            self._catch_up(call)
        return self._answer(route, call, given, token)

    def _answer(self, route: Route, call: Call, given: Worded, token: str) -> Response:
        campaign = self._campaign
        if route.access is not Access.ANYBODY:
            campaign.asker(token)  # it may have been revoked meanwhile
        length, seq = campaign.ledger.books.length, call.fight.seq if call.held else 0
        try:
            answer = route.handler(call, given)
        finally:
            if call.held and route.writes and call.fight.seq != seq:
                call.held.written = monotonic()
                campaign.storage.announce(call.fight_id)
        content = answer if isinstance(answer, Download) else Download(orjson.dumps(answer), "application/json")
        return Response(content.content, route.status, {LEDGER_HEADER: str(length)}, content.media_type)

    async def _wait(self, call: Call, given: Waiting, request: Request) -> bool:
        """Until there is news, the seat is revoked, the asker has gone or the time is up. It holds no thread.

        Says whether the fight has a few new entries, which were read or written only just now.
        """
        campaign, since = self._campaign, getattr(given, "since", 0)
        if not (call.held and monotonic() - call.held.written < _JUST_NOW):
            await run_in_threadpool(self._catch_up, call)
        if call.held and call.fight.seq != since:
            return await _is_a_little_ahead(call, since)
        await Vigil(call, _token(request), since, given.ledger).keep(request, min(given.wait, MAX_WAIT))
        if campaign.closed:
            raise Denied("stopping")
        return await _is_a_little_ahead(call, since)

    def _failed(self, error: TurnlogError, call: Call, given: Worded) -> Response:
        if isinstance(error, Refused | Unreadable):
            record = self._campaign.ledger.books.fights.get(call.fight_id)
            words = catalogue(find_ruleset(record.rules), given.lang) if record else own_words(given.lang)
            return failure(error, words.error(error))
        if isinstance(error, Denied) or status_of(error) != 503:
            return failure(error, own_words(given.lang).error(error))
        logging.getLogger("turnlog").error("%s", error)
        if call.fight_id:
            self._campaign.fights.forget(call.fight_id)
        # What a store or a damaged log says may hold a path or a secret.
        words, vague = (
            own_words(given.lang),
            "serve-store-failed" if isinstance(error, StoreError) else "serve-unopened",
        )
        return failure(error, words.error(error) if call.asker.gm else words.say(vague))


async def _first_of(waits: Iterable[Awaitable[Any]], seconds: float | None = None) -> list[asyncio.Task[Any]]:
    """Their tasks, once one is done or the time is up. The others are cancelled."""
    tasks = [asyncio.ensure_future(each) for each in waits]
    try:
        await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return tasks


async def _is_a_little_ahead(call: Call, since: int) -> bool:
    """Once any group has been played."""
    if call.held and (plays := call.held.plays.copy()):
        await _first_of(map(asyncio.wrap_future, plays), _GATHERING)
    return call.held is not None and 0 < call.fight.seq - since <= _FEW


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _base(request: Request) -> str:
    host = request.headers.get("host", "localhost")[:300]
    return f"{request.scope['scheme']}://{host}{request.scope.get('root_path', '')}/"


async def _body(request: Request, most: int) -> bytes:
    if int(request.headers.get("content-length") or 0) > most + 16 * MAX_BODY:
        raise Denied("too_large", bytes=most)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk[: most + 1 - len(body)]
        # A little more is read and dropped, as a sender who is cut off in mid-body never sees the answer.
        if len(body) > most and "content-length" not in request.headers:
            break
    if len(body) > most:
        raise Denied("too_large", bytes=most)
    return bytes(body)


def _given(route: Route, request: Request, body: bytes) -> Worded:
    fields = fields_of(route.given)
    data: Any = {}
    if route.method == "GET" or route.upload:
        for key, text in request.query_params.items():
            if key in fields:
                data[key] = _number(key, text) if unwrap(fields[key].type)[0] is int else text
    elif body.strip():
        try:
            data = orjson.loads(body.removeprefix(b"\xef\xbb\xbf"))
        except orjson.JSONDecodeError as error:
            raise Denied("malformed", "json", fault=error.msg) from None
    try:
        return _CODEC.load(data, route.given, "body" if route.method == "POST" and not route.upload else "query")
    except Refused as refusal:
        raise Denied("malformed", fault=refusal) from None


def _number(key: str, text: str) -> int | str:
    if key == "wait" and re.fullmatch(r"[0-9]{1,6}\.[0-9]{1,18}", text):
        return ceil(float(text))
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else text

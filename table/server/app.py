"""The ASGI application: the routes, the pages, and the headers that guard them."""

import gzip
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route as Endpoint
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import turnlog.replays
import turnlog.table
from turnlog.table.campaign.campaign import Campaign
from turnlog.table.campaign.denials import Denied
from turnlog.table.server.openapi import openapi
from turnlog.table.server.requests import Api, failure
from turnlog.table.server.routes import ROUTES
from turnlog.table.server.routing import Route

# Their addresses are their places in the source, so that an import means the same to a browser and to an editor.
_FOLDERS = {
    "table/pages": Path(turnlog.table.__file__).with_name("pages"),
    "replays/drawing": Path(turnlog.replays.__file__).with_name("drawing"),
}
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)


def create_app(folder: str | os.PathLike[str], *, store: str | None = None) -> Starlette:
    """The live table of the campaign in `folder`, or in the database at `store`. It can be mounted under any path.

    Its `state.gm_token` goes after the `#` of the GM's link. A host that mounts it calls `state.close()` at the end.
    While a hundred screens or more wait, Python's collector is made to run less often.
    """
    return application(Campaign(Path(folder), store), None)


def application(campaign: Campaign, lan: list[str] | None) -> Starlette:
    """The same for a campaign that is open already."""
    _files()  # read now, and so never on the loop

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        campaign.close()

    app = Starlette(
        routes=_endpoints(),
        middleware=[Middleware(_Guarded), Middleware(GZipMiddleware, minimum_size=2_000, compresslevel=4)],
        exception_handlers={HTTPException: _unrouted},
        lifespan=lifespan,
    )
    app.state.gm_token, app.state.close = campaign.ledger.books.gm, campaign.close
    app.state.api = Api(campaign, lan)
    return app


@cache
def _endpoints() -> list[Endpoint]:
    """All the campaigns of a process share them."""
    by_path = {route.path: [each for each in ROUTES if each.path == route.path] for route in ROUTES}
    return [
        *(
            Endpoint(f"/api{path}", _Serving(own), methods=[each.method for each in own])
            for path, own in by_path.items()
        ),
        Endpoint("/api/openapi.json", _document),
        Endpoint("/", _page),
        *(Endpoint(f"/{prefix}/{{name:path}}", partial(_page, folder=f"{prefix}/")) for prefix in _FOLDERS),
    ]


class _Serving:
    """The routes of one path."""

    def __init__(self, routes: list[Route]) -> None:
        self._first, self._by_method = routes[0], {each.method: each for each in routes}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        api: Api = scope["app"].state.api
        response = await api.serve(self._by_method.get(scope["method"], self._first), Request(scope, receive))
        await response(scope, receive, send)


def _document(request: Request) -> Response:
    return JSONResponse(openapi(ROUTES))


@cache
def _files() -> dict[str, tuple[bytes, str, str]]:
    """By address, with their type and tag."""
    found = {}
    for prefix, folder in _FOLDERS.items():
        for path in (each for each in folder.rglob("*") if each.suffix in _TYPES):
            content = path.read_bytes()
            found[f"{prefix}/{path.relative_to(folder).as_posix()}"] = (
                content,
                _TYPES[path.suffix],
                sha256(content).hexdigest()[:16],
            )
    return found | {"": found.pop("table/pages/index.html")}


async def _page(request: Request, folder: str = "") -> Response:
    if (file := _files().get(folder + request.path_params.get("name", ""))) is None:
        raise HTTPException(404)
    content, kind, tag = file
    headers = {"ETag": f'"{tag}"', "Cache-Control": "no-cache"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers = _packed(content), headers | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(content, headers=headers, media_type=kind)


@cache
def _packed(content: bytes) -> bytes:
    """Most of the pages' files are too small for the middleware, but they are many."""
    return gzip.compress(content, mtime=0)


def _unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = failure(Denied("no_such_route"))
    response.status_code = error.status_code
    response.headers.update(error.headers or {})
    return response


class _Guarded:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", "no-store")
                headers.update(
                    {
                        "Content-Security-Policy": _POLICY,
                        "X-Content-Type-Options": "nosniff",
                        "Referrer-Policy": "no-referrer",
                    }
                )
            await send(message)

        await self._app(scope, receive, guarded)

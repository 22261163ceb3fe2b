"""`openapi.json`, made from the table of routes."""

import inspect
from collections.abc import Iterable
from importlib.metadata import version
from typing import TypedDict

from turnlog.events.codec import Codec
from turnlog.events.schemas import Schema, SchemaMaker
from turnlog.table.screens.shapes import Reason
from turnlog.table.server.routing import Access, Route

_HOME = "#/components/schemas/"
_ERRORS = {
    400: "The request is malformed.",
    401: "There is no such token.",
    403: "It is the GM's alone, or a player's.",
    404: "There is no such fight, scene or seat.",
    409: "The fight has moved on, or the seat is taken.",
    413: "The body is over 1 MB; the GM's over 8 MB, or a map over 100 MB.",
    422: "The rules refuse it.",
    429: "One seat is asking too much at once.",
    503: "The store cannot be read or written. Retry with the same key.",
}


class Failure(TypedDict):
    """Any error."""

    error: Reason


def openapi(routes: Iterable[Route]) -> Schema:
    """The OpenAPI 3.1 document."""
    asked, told = (SchemaMaker(Codec(), output=output, home=_HOME) for output in (False, True))
    paths: dict[str, Schema] = {}
    for route in routes:
        paths.setdefault(f"/api{route.path}", {})[route.method.lower()] = _operation(route, asked, told)
    failure = {"application/json": {"schema": told.of(Failure)}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "turnlog's live table", "version": version("turnlog")},
        "servers": [{"url": ".."}],
        "paths": paths,
        "components": {
            "schemas": asked.definitions | told.definitions,
            "responses": {str(status): {"description": text, "content": failure} for status, text in _ERRORS.items()},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, asked: SchemaMaker, told: SchemaMaker) -> Schema:
    if isinstance(route.answer, str):
        answer = {route.answer: {"schema": {"type": "string"}}}
    else:
        answer = {"application/json": {"schema": told.of(route.answer)}}
    body = asked.record(route.given)
    fight = {"name": "fight", "in": "path", "required": True, "schema": {"type": "string"}}
    operation: Schema = {
        "operationId": route.handler.__name__.strip("_"),
        "summary": inspect.getdoc(route.handler),
        "description": f"For {route.access.value}. {inspect.getdoc(route.given)}",
        "security": [] if route.access is Access.ANYBODY else [{"token": []}],
        "parameters": [fight] if "{fight}" in route.path else [],
        "responses": {str(route.status): {"description": "Done.", "content": answer}}
        | {str(status): {"$ref": f"#/components/responses/{status}"} for status in _ERRORS},
    }
    if route.upload:
        operation["requestBody"] = {
            "required": True,
            "content": {"application/octet-stream": {"schema": {"type": "string"}}},
        }
    if route.method == "GET" or route.upload:
        operation["parameters"] += [
            {"name": key, "in": "query", "required": key in body["required"], "schema": _not_null(schema)}
            for key, schema in body["properties"].items()
        ]
    else:
        content = {"application/json": {"schema": body}}
        operation["requestBody"] = {"required": bool(body["required"]), "content": content}
    return operation


def _not_null(schema: Schema) -> Schema:
    """A query has no null: the argument is left out."""
    members = [each for each in schema.get("anyOf", [schema]) if each != {"type": "null"}]
    return members[0] if len(members) == 1 else {"anyOf": members}

"""`openapi.json`, made from the table of routes."""

import inspect
from collections.abc import Iterable
from importlib.metadata import version
from typing import Annotated, Any, TypedDict, get_args, get_origin

import attrs

from turnlog.events.marks import Range, alternatives, fields_of
from turnlog.table.screens.schemas import Schema, schema_of
from turnlog.table.screens.shapes import Reason
from turnlog.table.server.routing import Access, Route

_HOME = "#/components/schemas/"
_LIMITS = {"integer": ("minimum", "maximum"), "string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}
_ERRORS = {
    400: "The request is malformed.",
    401: "There is no such token.",
    403: "It is the GM's alone.",
    404: "There is no such fight, scene or seat.",
    409: "The fight has moved on, or the seat is taken.",
    413: "The body is over 1 MB.",
    422: "The rules refuse it.",
    429: "One seat is asking too much at once.",
    503: "The store cannot be read or written. Retry with the same key.",
}


class Failure(TypedDict):
    """Any error."""

    error: Reason


def openapi(routes: Iterable[Route]) -> Schema:
    """The OpenAPI 3.1 document."""
    schemas: dict[str, Schema] = {}
    paths: dict[str, Schema] = {}
    for route in routes:
        paths.setdefault(f"/api{route.path}", {})[route.method.lower()] = _operation(route, schemas)
    failure = {"application/json": {"schema": schema_of(Failure, schemas, _HOME)}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "turnlog's live table", "version": version("turnlog")},
        "servers": [{"url": ".."}],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": {str(status): {"description": text, "content": failure} for status, text in _ERRORS.items()},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, schemas: dict[str, Schema]) -> Schema:
    if isinstance(route.answer, str):
        answer = {route.answer: {"schema": {"type": "string"}}}
    else:
        answer = {"application/json": {"schema": schema_of(route.answer, schemas, _HOME)}}
    fields = fields_of(route.given)
    given = {key: _taken(field.type, schemas) for key, field in fields.items()}
    required = [key for key, field in fields.items() if field.default is attrs.NOTHING]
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
    if route.method == "GET":
        operation["parameters"] += [
            {"name": key, "in": "query", "required": key in required, "schema": schema} for key, schema in given.items()
        ]
    else:
        body = {"type": "object", "properties": given, "required": required, "additionalProperties": False}
        operation["requestBody"] = {"required": bool(required), "content": {"application/json": {"schema": body}}}
    return operation


def _taken(kind: Any, schemas: dict[str, Schema]) -> Schema:
    """The schema of an argument, with its limits. That it may be left out says all that null would."""
    if members := [_taken(each, schemas) for each in alternatives(kind)]:
        return members[0] if len(members) == 1 else {"anyOf": members}
    if get_origin(kind) is tuple:
        return {"type": "array", "items": _taken(get_args(kind)[0], schemas)}
    if get_origin(kind) is not Annotated:
        return schema_of(kind, schemas, _HOME)
    schema = _taken(get_args(kind)[0], schemas)
    for mark in get_args(kind)[1:]:
        if isinstance(mark, Range):
            schema |= dict(zip(_LIMITS[schema["type"]], mark, strict=True))
    return schema

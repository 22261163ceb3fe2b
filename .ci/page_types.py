"""Writes `table/pages/types.js`, the JSDoc types of all that the server sends, from the types of its routes."""

import json
from pathlib import Path

from turnlog.engine.views.view_types import View
from turnlog.events.codec import Codec
from turnlog.events.schemas import Schema, SchemaMaker
from turnlog.table.server.routes import ROUTES

FILE = Path(__file__).parents[1] / "table" / "pages" / "types.js"

_HEAD = """// What the server sends. `python .ci/page_types.py` makes this file from the Python types: change those.

/** @typedef {[number, number]} Spot */
/** @typedef {Record<string, any>} Data */
"""
_SCALARS = {"integer": "number", "string": "string", "boolean": "boolean", "null": "null"}
_OF_THE_GAME = ("Action", "Sheet")  # each game has its own
# Python hands views on as plain data.
_VIEWS = {("Updates", "view"): "View", ("Card", "view"): "CombatantView", ("Member", "view"): "CombatantView"}


def typedefs() -> str:
    """The text of the file."""
    maker = SchemaMaker(Codec(), output=True, home="")
    for kind in (View, *(route.answer for route in ROUTES if not isinstance(route.answer, str))):
        maker.of(kind)
    records = (_record(name, schema) for name, schema in sorted(maker.definitions.items()) if name not in _OF_THE_GAME)
    return "\n".join((_HEAD, *records, "\nexport {};\n"))


def _record(name: str, schema: Schema) -> str:
    lines = [
        f" *   {key}{'' if key in schema['required'] else '?'}: {_VIEWS.get((name, key)) or _type(each)},"
        for key, each in schema["properties"].items()
    ]
    counters = " & Data" if name == "CombatantView" else ""  # each game adds its own
    return "\n".join(("/**", " * @typedef {{", *lines, f" * }}{counters}}} {name}", " */"))


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": name}:
            return "Data" if name in _OF_THE_GAME else str(name)
        case {"anyOf": members}:
            return " | ".join(map(_type, members))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"type": "array", "minItems": 2, "maxItems": 2}:
            return "Spot"
        case {"type": "array", "items": items}:
            return f"({inner})[]" if " | " in (inner := _type(items)) else f"{inner}[]"
        case {"type": "object", "additionalProperties": values}:
            return f"Record<string, {_type(values)}>" if values else "Data"
        case {"type": names}:
            return " | ".join(_SCALARS[name] for name in ([names] if isinstance(names, str) else names))
    return "any"


if __name__ == "__main__":
    FILE.write_text(typedefs(), encoding="utf-8")

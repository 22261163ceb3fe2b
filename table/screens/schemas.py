"""The JSON Schemas of what screens are given."""

from turnlog.events.codec import Codec
from turnlog.events.schemas import Schema, SchemaMaker
from turnlog.table.screens.shapes import GroundView, MenuOffer, Preview, Updates


def screen_schemas() -> dict[str, Schema]:
    """Schemas (draft 2020-12) of the results of `menu`, `preview`, `updates` and `ground`, for every game."""
    schemas = {}
    for name, kind in {"menu": list[MenuOffer], "preview": Preview, "updates": Updates, "ground": GroundView}.items():
        maker = SchemaMaker(Codec(), output=True)
        schemas[name] = maker.document(name, maker.of(kind))
    return schemas

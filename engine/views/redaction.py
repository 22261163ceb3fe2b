"""Taking out of a value's data all that its marks keep from a player."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, get_args

import attrs

from turnlog.engine.space.visibility import Viewer
from turnlog.events.marks import Audience, Coordinate, Metres, fields_of, unwrap
from turnlog.events.mentions import names_combatant
from turnlog.events.values import Deed, Term

UNSEEN = "unseen"
_GMS_OWN = "GM"  # the label of a bonus that the GM gives on the spot, which is on no sheet
Public = Callable[[Term], bool] | None


class Guarded(NamedTuple):
    """A field that is for some `audiences` only, holds ids, or may hold a value that has such a field."""

    key: str
    name: str
    audiences: tuple[Audience, ...]
    holds_ids: bool


def redact(value: Any, data: Any, viewer: Viewer, actor: str | None, public: Public = None) -> Any:
    """Take out of a typed value's data, in place, all that its marks keep from the viewer."""
    if viewer.player is None:
        return data
    if isinstance(value, tuple):
        if value and isinstance(value[0], Term):
            return _collapsed(value, viewer, actor, public)
        return [redact(item, datum, viewer, actor, public) for item, datum in zip(value, data, strict=True)]
    if isinstance(value, dict):
        return {key: redact(item, data[key], viewer, actor, public) for key, item in value.items()}
    kind: type = value.__class__
    if isinstance(value, Deed) and viewer.state.ground.matters and not viewer.among(Audience.SIDE, actor):
        for key in _whereabouts(kind):  # a foe may be going where nobody will see them
            data.pop(key, None)
    return redact_fields(value, guarded(kind), data, viewer, actor, public)


@cache
def _whereabouts(kind: type) -> list[str]:
    """The fields of an action that hold a place, a distance or a cover."""

    def tells(annotation: Any) -> bool:
        return annotation in (Coordinate, Metres) or any(map(tells, get_args(annotation)))

    return [key for key, field in fields_of(kind).items() if tells(field.type) or key in ("cover", "metres")]


def redact_fields(
    value: Any, fields: list[Guarded], data: Any, viewer: Viewer, actor: str | None, public: Public
) -> Any:
    """The same, for a player and those fields of a value."""
    for key, name, audiences, holds_ids in fields:
        if key not in data:
            continue
        if audiences and not all(viewer.among(audience, actor) for audience in audiences):
            del data[key]
        elif not holds_ids:
            data[key] = redact(getattr(value, name), data[key], viewer, actor, public)
        elif isinstance(ids := data[key], list):
            data[key] = [id for id in ids if viewer.knows(id)]
        elif ids is not None and not viewer.knows(ids):
            data[key] = None
    return data


@cache
def guarded(kind: type) -> list[Guarded]:
    """The fields of a class that a player is not simply told."""
    found = []
    for key, field in fields_of(kind).items() if attrs.has(kind) else ():
        bare, marks = unwrap(field.type)
        audiences, holds_ids = tuple(mark for mark in marks if isinstance(mark, Audience)), names_combatant(field.type)
        if audiences or holds_ids or not _is_plain(bare):
            found.append(Guarded(key, field.name, audiences, holds_ids))
    return found


def _is_plain(kind: Any) -> bool:
    return kind in (tuple[int, ...], tuple[str, ...]) or (isinstance(kind, type) and issubclass(kind, int | str))


def _collapsed(terms: tuple[Term, ...], viewer: Viewer, actor: str | None, public: Public) -> list[dict[str, Any]]:
    """Terms from foes' sheets become one, so the sum still holds."""
    shown, unseen = [], 0
    for term in terms:
        audiences = viewer.audiences[term.of or actor]
        if Audience.SIDE in audiences or (audiences and public and (term.label == _GMS_OWN or public(term))):
            data = {"label": term.label, "value": term.value}
            shown.append(data | {"of": term.of} if term.of else data)
        else:
            unseen += term.value
    return shown if len(shown) == len(terms) else [*shown, {"label": UNSEEN, "value": unseen}]
